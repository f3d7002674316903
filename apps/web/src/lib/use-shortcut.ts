import { useEffect, useEffectEvent } from "react";

/** Runs on a bare key, unless the user is typing or something is open over the page. */
export function useShortcut(key: string, run: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== key || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (isBusy(event.target)) return;
    event.preventDefault();
    run();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}

export function isBusy(target: EventTarget | null): boolean {
  // A dialog loses the focus to the body when its focused button is disabled or removed.
  if (document.querySelector("dialog[open]")) return true;
  const busy = "input, textarea, select, [role=dialog], [role=menu]";
  return target instanceof Element && target.closest(busy) !== null;
}
