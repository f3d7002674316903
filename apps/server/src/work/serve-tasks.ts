import type { ApiErrorCode } from "@iam-radius/contract";

/** A thrown error loses its class between processes, so a refusal travels as a value. */
export type Outcome<T> =
  { value: T } | { refused: { code: ApiErrorCode; message: string } } | { thrown: unknown };

/** Makes this process a worker. It ends when the server kills it, or is gone. */
export function serveTasks<Task>(
  work: (task: Task) => Outcome<unknown> | Promise<Outcome<unknown>>,
): void {
  // Ctrl-C and service managers signal the workers too, while the server finishes what it accepted.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);

  process.on("message", (task: Task) => {
    void Promise.resolve(task)
      .then(work)
      .catch((thrown: unknown) => ({ thrown }))
      .then((outcome) => process.send?.(outcome));
  });
}
