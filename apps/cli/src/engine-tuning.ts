/** Below this, nothing runs often enough to be optimised. */
const SMALL_BYTES = 50_000;

const LARGE_BYTES = 20_000_000;

/**
 * Node 20 optimises hundreds of functions that one analysis barely warms, which doubles the processor
 * time of a middling input. So it is told to wait longer. Later versions lack this flag.
 */
export async function tuneEngineFor(bytes: number): Promise<void> {
  if (bytes < SMALL_BYTES || !process.versions.node.startsWith("20.")) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--interrupt-budget=1000000");
}

/** A large file, its text and its parsed tree are garbage once it is reduced, and V8 would keep them to the end. */
export async function freeWhatWasRead(bytes: number): Promise<void> {
  if (bytes < LARGE_BYTES) return;
  const [{ setFlagsFromString }, { runInNewContext }] = [
    await import("node:v8"),
    await import("node:vm"),
  ];
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}
