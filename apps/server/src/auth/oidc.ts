import { Router, type Request, type Response } from "express";
import * as client from "openid-client";
import { z } from "zod";
import { ApiError } from "../api-error";
import { describeError } from "../http/errors";
import type { Services } from "../services";
import { isLoopback, type OidcSettings } from "../settings";
import { isListed } from "./caller";
import { cookieOf, cookieOptions, startSession } from "./sessions";

const ATTEMPT_COOKIE = "iam_radius_sign_in";
const ATTEMPT_MILLISECONDS = 10 * 60 * 1000;

/** It lives in a cookie, so that any server can finish a sign-in that another began. */
const attemptSchema = z.object({
  verifier: z.string(),
  state: z.string(),
  nonce: z.string(),
  returnTo: z.string(),
});

/** The authorisation code flow with PKCE, under /auth. */
export function oidcRoutes(services: Services, oidc: OidcSettings): Router {
  const redirectUri = `${oidc.publicUrl}/auth/callback`;
  const cookie = { ...cookieOptions(services.settings), path: "/auth" };
  let discovered: client.Configuration | undefined;
  const provider = async () => (discovered ??= await discover(oidc));

  async function begin(request: Request, response: Response): Promise<void> {
    const attempt = {
      verifier: client.randomPKCECodeVerifier(),
      state: client.randomState(),
      nonce: client.randomNonce(),
      returnTo: z.string().catch("/").parse(request.query.returnTo),
    };
    const url = client.buildAuthorizationUrl(await provider(), {
      redirect_uri: redirectUri,
      scope: "openid email",
      code_challenge: await client.calculatePKCECodeChallenge(attempt.verifier),
      code_challenge_method: "S256",
      state: attempt.state,
      nonce: attempt.nonce,
    });
    response.cookie(ATTEMPT_COOKIE, JSON.stringify(attempt), {
      ...cookie,
      maxAge: ATTEMPT_MILLISECONDS,
    });
    response.redirect(url.href);
  }

  async function finish(request: Request, response: Response): Promise<void> {
    const attempt = attemptSchema.parse(JSON.parse(cookieOf(request, ATTEMPT_COOKIE) ?? "{}"));
    const config = await provider();
    const tokens = await client.authorizationCodeGrant(
      config,
      new URL(request.originalUrl, oidc.publicUrl),
      {
        pkceCodeVerifier: attempt.verifier,
        expectedState: attempt.state,
        expectedNonce: attempt.nonce,
      },
    );
    const name = await emailOf(config, tokens);
    if (!isListed(name, [...oidc.members, ...oidc.admins])) {
      throw new ApiError(
        "forbidden",
        `${name} may not sign in here. Ask whoever runs this server.`,
      );
    }
    await startSession(services, response, { method: "oidc", name });
    response.clearCookie(ATTEMPT_COOKIE, cookie).redirect(within(oidc.publicUrl, attempt.returnTo));
  }

  /** A browser lands on these routes, so a failure is told in plain text. */
  const explaining = (step: typeof begin) => (request: Request, response: Response) =>
    step(request, response).catch((error: unknown) => {
      services.log.warn({ error: describeError(error) }, "sign-in failed");
      const message =
        error instanceof ApiError ? error.message : "Signing in failed. Go back and try again.";
      response.status(401).type("text").send(message);
    });

  return Router().get("/login", explaining(begin)).get("/callback", explaining(finish));
}

function discover({ issuer, clientId, clientSecret }: OidcSettings): Promise<client.Configuration> {
  const url = new URL(issuer);
  const execute = isLoopback(url.hostname) ? [client.allowInsecureRequests] : [];
  return client.discovery(url, clientId, undefined, client.ClientSecretBasic(clientSecret), {
    execute,
  });
}

async function emailOf(
  config: client.Configuration,
  tokens: Awaited<ReturnType<typeof client.authorizationCodeGrant>>,
): Promise<string> {
  const claims = tokens.claims();
  const profile = claims?.email
    ? claims
    : await client.fetchUserInfo(config, tokens.access_token, claims?.sub ?? "");
  // Some providers vouch for every address and send no `email_verified` at all.
  const isUnverified = profile.email_verified === false || profile.email_verified === "false";
  if (typeof profile.email === "string" && !isUnverified) return profile.email.toLowerCase();
  throw new ApiError("forbidden", "Your account has no verified email address.");
}

function within(origin: string, path: string): string {
  const url = URL.canParse(path, origin) ? new URL(path, origin) : undefined;
  return url?.origin === origin ? url.href : origin;
}
