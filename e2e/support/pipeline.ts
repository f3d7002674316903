import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../bin/iam-radius.js", import.meta.url));

/** Runs the command against a server's workspace, and gives what it prints. A refusal throws. */
export function pipelineOf(server: string | undefined, workspace: string, token = "") {
  return (...args: string[]) => {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [COMMAND, ...args, "--server", `${server}`, "--workspace", workspace],
      { encoding: "utf8", env: { ...process.env, IAM_RADIUS_TOKEN: token } },
    );
    if (status !== 0 && args[0] !== "status") throw new Error(stderr);
    return stdout.trim();
  };
}
