import type { Approver } from "@iam-radius/contract";
import { callServer, workspaceOf, type ServerFlags } from "../remote/server";

export type TokenFlags = ServerFlags & { stack?: string; days?: number };

async function pathIn(flags: ServerFlags) {
  return { workspace: await workspaceOf(flags) };
}

export async function createToken(label: string, flags: TokenFlags): Promise<void> {
  const body = { label, stack: flags.stack, expiresInDays: flags.days };
  const { token } = await callServer(flags, "createApiToken", {
    path: await pathIn(flags),
    body,
    once: true,
  });
  console.log(token);
}

export async function listTokens(flags: ServerFlags): Promise<void> {
  for (const { id, status, stack, label } of await callServer(flags, "listApiTokens", {
    path: await pathIn(flags),
  })) {
    console.log([id, status, stack ?? "all stacks", label].join("\t"));
  }
}

export async function revokeToken(token: string, flags: ServerFlags): Promise<void> {
  await callServer(flags, "revokeApiToken", { path: { ...(await pathIn(flags)), token } });
  console.log("The token is revoked.");
}

export async function listApprovers(flags: ServerFlags): Promise<void> {
  const { approvers } = await callServer(flags, "getWorkspace", { path: await pathIn(flags) });
  for (const { name, aliases } of approvers) console.log([name, ...aliases].join(","));
}

export async function setApprovers(entries: string[], flags: ServerFlags): Promise<void> {
  const approvers = entries.map((entry): Approver => {
    const [name = "", ...aliases] = entry.split(",");
    return { name, aliases };
  });
  await callServer(flags, "configureWorkspace", { path: await pathIn(flags), body: { approvers } });
  await listApprovers(flags);
}
