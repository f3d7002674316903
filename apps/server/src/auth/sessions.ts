import { parse } from "cookie";
import type { CookieOptions, Request, Response } from "express";
import type { Services } from "../services";
import type { Settings } from "../settings";
import type { SessionRow } from "../storage/tables";
import { addDays } from "../time";
import { hashOf, newToken } from "./tokens";

const COOKIE = "iam_radius_session";
const SESSION_DAYS = 0.5;

export function cookieOptions({ publicUrl }: Settings): CookieOptions {
  return { httpOnly: true, sameSite: "lax", secure: publicUrl?.startsWith("https:") };
}

export function cookieOf(request: Request, name: string): string | undefined {
  return parse(request.headers.cookie ?? "")[name];
}

/** The shared token is part of the hash, so that changing it ends every session. */
function sessionHash(token: string, { sharedToken }: Settings): string {
  return hashOf(`${token} ${sharedToken ?? ""}`);
}

export async function startSession(
  { storage, settings, now }: Services,
  response: Response,
  user: Pick<SessionRow, "method" | "name" | "in_domain">,
): Promise<void> {
  const token = newToken("session");
  const expiresAt = addDays(now(), SESSION_DAYS);
  await storage.db
    .insertInto("sessions")
    .values({ ...user, token_hash: sessionHash(token, settings), expires_at: expiresAt })
    .execute();
  response.cookie(COOKIE, token, {
    ...cookieOptions(settings),
    maxAge: Date.parse(expiresAt) - Date.parse(now()),
  });
}

export async function findSession({ storage, settings, now }: Services, request: Request) {
  const token = cookieOf(request, COOKIE);
  if (token === undefined) return undefined;
  const session = await storage.db
    .selectFrom("sessions")
    .select(["method", "name", "in_domain"])
    .where("token_hash", "=", sessionHash(token, settings))
    .where("expires_at", ">", now())
    .executeTakeFirst();
  return session && { ...session, token };
}

export async function endSession(
  { storage, settings }: Services,
  request: Request,
  response: Response,
) {
  const hash = sessionHash(cookieOf(request, COOKIE) ?? "", settings);
  await storage.db.deleteFrom("sessions").where("token_hash", "=", hash).execute();
  response.clearCookie(COOKIE, cookieOptions(settings));
}
