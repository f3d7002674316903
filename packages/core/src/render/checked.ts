import { code, counted } from "@iam-radius/common";
import type { Checked } from "@iam-radius/contract";

/** A verdict is worth as much as the stacks behind it, and a mistyped workspace has none. */
export function checkedText({ workspace, stacks, isNew }: Checked): string {
  const count = `Checked against ${counted(stacks, "published stack")} of the workspace ${code(workspace)}.`;
  return isNew
    ? `${count} That workspace did not exist, and was made just now: check its name.`
    : count;
}
