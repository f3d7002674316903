import { checkedText } from "@iam-radius/core/render/checked";
import { printable } from "@iam-radius/core/render/text-layout";
import { EXIT } from "../failure";
import { loadInputs, stackIn, type InputFlags } from "../inputs/load";
import { callServer, workspaceOf, type ServerFlags } from "../remote/server";

export type StatusFlags = InputFlags & ServerFlags & { author?: string; format: "text" | "json" };

export async function runStatus(paths: string[], flags: StatusFlags): Promise<void> {
  const { inputs, options } = await loadInputs(paths, flags);
  const gate = await callServer(flags, "checkPlan", {
    path: { workspace: await workspaceOf(flags) },
    inputs,
    form: { options, stack: stackIn(flags), author: flags.author },
  });
  const lines = [`${gate.verdict.toUpperCase()}  ${gate.headline}`, gate.reason];
  // A server of release 0.1 does not say.
  if (gate.checked) lines.push(checkedText(gate.checked));
  console.log(flags.format === "json" ? JSON.stringify(gate) : lines.map(printable).join("\n"));
  process.exitCode = gate.passed ? EXIT.passed : EXIT.stopped;
}
