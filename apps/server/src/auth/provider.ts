import * as client from "openid-client";
import { isLoopback, type OidcSettings } from "../settings";
import { wordOn, type Claims } from "./vouching";

/** For each request to the provider. Someone is looking at a blank page meanwhile. */
const TIMEOUT_SECONDS = 5;

/** Basic is URL-encoded by the standard, and not every provider decodes it, so the form comes first. */
const AUTHENTICATIONS = {
  client_secret_post: client.ClientSecretPost,
  client_secret_basic: client.ClientSecretBasic,
};

/** One configuration for each way to authenticate that the provider offers. */
export type Provider = [client.Configuration, ...client.Configuration[]];

export async function discover({
  issuer,
  clientId,
  clientSecret,
}: OidcSettings): Promise<Provider> {
  const url = new URL(issuer);
  const execute = isLoopback(url.hostname) ? [client.allowInsecureRequests] : [];
  const options = { execute, timeout: TIMEOUT_SECONDS };
  const discovered = await client.discovery(url, clientId, undefined, undefined, options);
  const metadata = discovered.serverMetadata();
  const offered = Object.entries(AUTHENTICATIONS)
    .filter(([name]) => metadata.token_endpoint_auth_methods_supported?.includes(name))
    .map(([, authentication]) => authentication);
  const configured = (authentication: typeof client.ClientSecretBasic) => {
    const config = new client.Configuration(metadata, clientId, {}, authentication(clientSecret));
    config.timeout = TIMEOUT_SECONDS;
    for (const extend of execute) extend(config);
    return config;
  };
  // Where the metadata is silent, the standard says Basic.
  const [first = client.ClientSecretBasic, ...others] = offered;
  return [configured(first), ...others.map(configured)];
}

export function isClientRefused(error: unknown): boolean {
  if (error instanceof client.WWWAuthenticateChallengeError) return error.status === 401;
  if (!(error instanceof client.ResponseBodyError)) return false;
  return error.status === 401 || ["invalid_client", "unauthorized_client"].includes(error.error);
}

/** Trades the code for what the provider says of the person. */
export async function claimsFor(
  [config, next, ...others]: Provider,
  callback: URL,
  checks: client.AuthorizationCodeGrantChecks,
): Promise<Claims> {
  let tokens;
  try {
    tokens = await client.authorizationCodeGrant(config, callback, checks);
  } catch (error) {
    // A provider may offer both ways, and hold this client to the one that it was registered with.
    if (next && isClientRefused(error)) return claimsFor([next, ...others], callback, checks);
    throw error;
  }
  const claims: Claims = tokens.claims() ?? {};
  if (wordOn(claims) !== undefined || !config.serverMetadata().userinfo_endpoint) return claims;
  const profile = await client.fetchUserInfo(config, tokens.access_token, String(claims.sub));
  // The word and the address must come from one place.
  return profile.email === undefined ? claims : profile;
}
