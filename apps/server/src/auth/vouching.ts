const GOOGLE = "https://accounts.google.com";

export type Claims = Record<string, unknown>;

/** `isInDomain`: the account belongs to the organisation that owns its address's domain. */
export type Person = { name: string; isInDomain: boolean };

/** Some providers send a boolean as text or as a number. */
function flagOf(claim: unknown): boolean | undefined {
  if (claim === undefined || claim === null) return undefined;
  return claim === true || claim === 1 || (typeof claim === "string" && /^(true|1)$/i.test(claim));
}

function isHostedAt({ hd }: Claims, address: string): boolean {
  return typeof hd === "string" && address.endsWith(`@${hd.toLowerCase()}`);
}

/** The provider's word on the address, or `undefined` if it gives none. Entra's is `xms_edov`. */
export function wordOn(claims: Claims): boolean | undefined {
  if (typeof claims.email !== "string") return undefined;
  const words = [claims.email_verified, claims.xms_edov].map(flagOf);
  if (words.includes(false)) return false;
  return words.includes(true) || isHostedAt(claims, claims.email.toLowerCase()) || undefined;
}

/** Who signed in, if the provider vouches for the address, or gives no word and is trusted without. */
export function personIn(
  claims: Claims,
  { issuer, trustsEmail }: { issuer: string; trustsEmail: boolean },
): Person | undefined {
  if (typeof claims.email !== "string" || !(wordOn(claims) ?? trustsEmail)) return undefined;
  const name = claims.email.toLowerCase();
  // Anyone can make a private Google account for an address that they once held. Only `hd` tells.
  const needsHost = claims.hd !== undefined || new URL(issuer).origin === GOOGLE;
  return { name, isInDomain: !needsHost || isHostedAt(claims, name) };
}

/** A list holds addresses, `@domain`s or `*`. */
export function isListed({ name, isInDomain }: Person, list: string[]): boolean {
  return list.some(
    (entry) =>
      entry === "*" ||
      entry === name ||
      (isInDomain && entry.startsWith("@") && name.endsWith(entry)),
  );
}
