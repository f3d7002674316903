/** A value that this browser keeps between visits, or this tab until it is closed. */
export function stored<Value>(
  name: string,
  fallback: Value,
  keeper: "browser" | "tab" = "browser",
) {
  const key = `iam-radius.${name}`;
  const storage = () => (keeper === "tab" ? sessionStorage : localStorage);
  return {
    read(): Value {
      try {
        return (JSON.parse(storage().getItem(key) ?? "null") as Value | null) ?? fallback;
      } catch {
        return fallback;
      }
    },
    write(value: Value): void {
      try {
        storage().setItem(key, JSON.stringify(value));
      } catch {
        // With storage blocked, the page still works from the link alone.
      }
    },
  };
}
