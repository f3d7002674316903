/** Below this, nothing runs often enough to be optimised. */
const SMALL_BYTES = 50_000;

/**
 * Node 20 optimises hundreds of functions that one analysis barely warms, which doubles the processor
 * time of a middling input. So it is told to wait longer. Later versions lack this flag.
 */
export async function tuneEngineFor(bytes: number): Promise<void> {
  if (bytes < SMALL_BYTES || !process.versions.node.startsWith("20.")) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--interrupt-budget=1000000");
}
