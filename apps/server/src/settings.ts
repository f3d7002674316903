import { availableParallelism, homedir } from "node:os";
import { join } from "node:path";
import { z } from "zod";

const MEGABYTE = 1024 * 1024;

const amount = (fallback: number) => z.coerce.number().positive().default(fallback);
const count = z.coerce.number().int().nonnegative();
const names = z.string().transform((text) => text.toLowerCase().split(/[\s,]+/));

const environmentSchema = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "Give a postgres:// URL")
    .optional(),
  IAM_RADIUS_TOKEN: z.string().optional(),
  IAM_RADIUS_OIDC_ISSUER: z.url().optional(),
  IAM_RADIUS_OIDC_CLIENT_ID: z.string().optional(),
  IAM_RADIUS_OIDC_CLIENT_SECRET: z.string().optional(),
  IAM_RADIUS_OIDC_MEMBERS: names.optional(),
  IAM_RADIUS_OIDC_ADMINS: names.default([]),
  IAM_RADIUS_OIDC_TRUST_EMAIL: z.stringbool().default(false),
  IAM_RADIUS_LINKS_NEED_SIGN_IN: z.stringbool().default(false),
  IAM_RADIUS_LINK_DAYS: count.positive().default(30),
  IAM_RADIUS_RETENTION_DAYS: count.default(0),
  IAM_RADIUS_MAX_UPLOAD_MB: amount(256),
  IAM_RADIUS_WORKERS: count
    .positive()
    .default(Math.min(4, Math.max(1, availableParallelism() - 1))),
  IAM_RADIUS_QUEUE: count.default(32),
  IAM_RADIUS_ANALYSIS_SECONDS: amount(120),
  IAM_RADIUS_ANALYSIS_MB: amount(4096),
  IAM_RADIUS_REQUESTS_PER_MINUTE: count.optional(),
  IAM_RADIUS_PROXIES: count.optional(),
  IAM_RADIUS_LOG_LEVEL: z.enum(["silent", "error", "warn", "info"]).optional(),
});
type Environment = z.infer<typeof environmentSchema>;

export type ServeFlags = { port: number; host: string; data?: string; publicUrl?: string };

export type OidcSettings = NonNullable<ReturnType<typeof oidcSettings>>;
export type Settings = ReturnType<typeof readSettings>;

/** The server cannot start as it is set up. The message says what to change. */
export class StartError extends Error {
  override readonly name = "StartError";
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

export function defaultDataFolder(): string {
  return join(homedir(), ".iam-radius");
}

export function readSettings(flags: ServeFlags, variables: NodeJS.ProcessEnv) {
  const env = readEnvironment(variables);
  const publicUrl = flags.publicUrl === undefined ? undefined : originOf(flags.publicUrl);
  const oidc = oidcSettings(env, publicUrl);
  const hasSignIn = oidc !== undefined || env.IAM_RADIUS_TOKEN !== undefined;
  const loopback = isLoopback(flags.host) && publicUrl === undefined;

  if (!hasSignIn && (!loopback || env.IAM_RADIUS_LINKS_NEED_SIGN_IN)) {
    throw new StartError(
      "A server that others can reach needs sign-in. Set IAM_RADIUS_TOKEN to a shared secret (make one with: openssl rand -hex 32), or set up OIDC as in docs/operating.md.",
    );
  }
  return {
    port: flags.port,
    host: flags.host,
    dataFolder: flags.data ?? defaultDataFolder(),
    databaseUrl: env.DATABASE_URL,
    publicUrl,
    loopback,
    hasSignIn,
    sharedToken: env.IAM_RADIUS_TOKEN,
    oidc,
    linksNeedSignIn: env.IAM_RADIUS_LINKS_NEED_SIGN_IN,
    linkDays: env.IAM_RADIUS_LINK_DAYS,
    retentionDays: env.IAM_RADIUS_RETENTION_DAYS,
    maxUploadBytes: Math.floor(env.IAM_RADIUS_MAX_UPLOAD_MB * MEGABYTE),
    workers: env.IAM_RADIUS_WORKERS,
    queue: env.IAM_RADIUS_QUEUE,
    analysisSeconds: env.IAM_RADIUS_ANALYSIS_SECONDS,
    analysisMegabytes: env.IAM_RADIUS_ANALYSIS_MB,
    requestsPerMinute: env.IAM_RADIUS_REQUESTS_PER_MINUTE ?? (hasSignIn ? 1200 : 0),
    proxies: env.IAM_RADIUS_PROXIES ?? 0,
    logLevel: env.IAM_RADIUS_LOG_LEVEL ?? (hasSignIn ? "info" : "warn"),
  };
}

function readEnvironment(variables: NodeJS.ProcessEnv): Environment {
  // Compose files and CI systems pass an unset variable as an empty one.
  const set = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const parsed = environmentSchema.safeParse(set);
  if (parsed.success) return parsed.data;
  throw new StartError(`A setting is wrong.\n${z.prettifyError(parsed.error)}`);
}

function originOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url.origin;
  throw new StartError(
    "--public-url takes an address with no path, such as https://iam.example.com.",
  );
}

function oidcSettings(env: Environment, publicUrl: string | undefined) {
  const issuer = env.IAM_RADIUS_OIDC_ISSUER;
  if (issuer === undefined) return undefined;
  const clientId = env.IAM_RADIUS_OIDC_CLIENT_ID;
  const clientSecret = env.IAM_RADIUS_OIDC_CLIENT_SECRET;
  const members = env.IAM_RADIUS_OIDC_MEMBERS;
  if (!clientId || !clientSecret || !members || !publicUrl) {
    throw new StartError(
      "OIDC also needs --public-url, IAM_RADIUS_OIDC_CLIENT_ID, IAM_RADIUS_OIDC_CLIENT_SECRET and IAM_RADIUS_OIDC_MEMBERS (who may sign in, such as @example.com).",
    );
  }
  return {
    issuer,
    clientId,
    clientSecret,
    members,
    admins: env.IAM_RADIUS_OIDC_ADMINS,
    trustsEmail: env.IAM_RADIUS_OIDC_TRUST_EMAIL,
    publicUrl,
  };
}
