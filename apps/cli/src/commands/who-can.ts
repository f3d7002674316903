import type { WhoCanQuestion } from "@iam-radius/contract";
import { renderWhoCan, whoCan } from "@iam-radius/core";
import { loadInputs, type InputFlags } from "../inputs/load";

export type WhoCanFlags = InputFlags & WhoCanQuestion & { format: "text" | "json" };

export async function runWhoCan(paths: string[], flags: WhoCanFlags): Promise<void> {
  const { inputs, options } = await loadInputs(paths, flags);
  const answer = await whoCan(inputs, options, { action: flags.action, resource: flags.resource });
  const color = process.stdout.isTTY && process.stdout.hasColors();
  process.stdout.write(
    flags.format === "json" ? `${JSON.stringify(answer)}\n` : renderWhoCan(answer, { color }),
  );
}
