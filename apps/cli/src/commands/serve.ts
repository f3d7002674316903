import {
  readSettings,
  startServer,
  StartError,
  type RunningServer,
  type ServeFlags,
} from "@iam-radius/server";
import { Failure } from "../failure";
import { PACKAGE_ROOT } from "../installation";

export function asFailure(error: unknown): never {
  throw error instanceof StartError ? new Failure(error.message) : error;
}

/** Serves until a signal, and then finishes what it has accepted. A second signal ends it at once. */
export async function runServe(flags: ServeFlags): Promise<RunningServer> {
  const start = async () =>
    startServer(readSettings(flags, process.env), { packageRoot: PACKAGE_ROOT });
  const server = await start().catch(asFailure);
  const stop = () => {
    process.off("SIGINT", stop).off("SIGTERM", stop);
    void server.stop();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  console.log(`iam-radius is at ${flags.publicUrl ?? server.url}`);
  return server;
}
