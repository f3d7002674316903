/** A value that this browser keeps between visits. */
export function stored<Value>(name: string, fallback: Value) {
  const key = `iam-radius.${name}`;
  return {
    read(): Value {
      try {
        return (JSON.parse(localStorage.getItem(key) ?? "null") as Value | null) ?? fallback;
      } catch {
        return fallback;
      }
    },
    write(value: Value): void {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // With storage blocked, the page still works from the link alone.
      }
    },
  };
}
