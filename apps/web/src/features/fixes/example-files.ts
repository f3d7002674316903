const TEMPLATES = import.meta.glob<string>("../../../../../examples/*/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Whoever opens an example has no copy of its template to repair, so the page brings one. */
export function exampleFiles(): File[] {
  return Object.entries(TEMPLATES).map(([path, text]) => new File([text], path));
}
