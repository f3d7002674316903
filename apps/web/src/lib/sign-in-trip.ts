import { SIGN_IN_FAILURE_TAG, type SignInFailure } from "@iam-radius/contract";

const KEY = "iam-radius.link";

/** `again` has the provider ask who is there, though it knows. */
export function signInAddress(returnTo: string, again = false): string {
  return `/auth/login?${new URLSearchParams({ returnTo, ...(again && { again: "true" }) })}`;
}

/** A link's token is in the URL's fragment, which must not travel through the identity provider. */
export function leaveForSignIn(): void {
  if (location.hash) sessionStorage.setItem(KEY + location.pathname, location.hash);
  location.assign(signInAddress(location.pathname + location.search));
}

export function restoreLinkAfterSignIn(): void {
  if (location.hash || !navigator.cookieEnabled) return;
  const hash = sessionStorage.getItem(KEY + location.pathname);
  sessionStorage.removeItem(KEY + location.pathname);
  if (hash) history.replaceState(null, "", hash);
}

/** The server writes it into the page that it answers a failed sign-in with. */
export function signInFailure(): SignInFailure | undefined {
  const tag = document.querySelector<HTMLMetaElement>(`meta[name="${SIGN_IN_FAILURE_TAG}"]`);
  return tag ? (JSON.parse(decodeURIComponent(tag.content)) as SignInFailure) : undefined;
}
