const KEY = "iam-radius.link";

/** A link's token is in the URL's fragment, which must not travel through the identity provider. */
export function leaveForSignIn(): void {
  if (location.hash) sessionStorage.setItem(KEY + location.pathname, location.hash);
  const returnTo = location.pathname + location.search;
  location.assign(`/auth/login?${new URLSearchParams({ returnTo })}`);
}

export function restoreLinkAfterSignIn(): void {
  if (location.hash || !navigator.cookieEnabled) return;
  const hash = sessionStorage.getItem(KEY + location.pathname);
  if (hash) history.replaceState(null, "", hash);
}
