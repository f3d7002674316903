// Rebuilds and restarts the server on a change, beside Vite, which reloads the page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { context } from "esbuild";
import { BUNDLES } from "./bundles.mjs";
import { removeQuickStart } from "./quick-start.mjs";
import { node } from "./run.mjs";

const port = process.env.PORT ?? "4780";
const SETTLE_MILLISECONDS = 300;
let server;
let timer;

async function restartServer() {
  if (server?.kill()) await once(server, "exit");
  server = spawn(
    process.execPath,
    ["bin/iam-radius.js", "serve", "--port", port, "--data", ".cache/dev"],
    { stdio: ["ignore", "ignore", "inherit"] },
  );
}

const restartOnBuild = {
  name: "restart",
  setup: (build) =>
    build.onEnd(({ errors }) => {
      clearTimeout(timer);
      if (errors.length === 0) timer = setTimeout(restartServer, SETTLE_MILLISECONDS);
    }),
};

// The server's HTML export needs the built page.
node("scripts/build.mjs", "node", "web");
// It is not built again on a change, so it would go stale.
removeQuickStart();
for (const options of BUNDLES)
  await (await context({ ...options, plugins: [...options.plugins, restartOnBuild] })).watch();

const vite = spawn(process.execPath, ["node_modules/vite/bin/vite.js", ...process.argv.slice(2)], {
  cwd: "apps/web",
  stdio: "inherit",
  env: { ...process.env, IAM_RADIUS_API: `http://127.0.0.1:${port}` },
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => vite.kill(signal));
await once(vite, "exit");
server?.kill();
process.exit();
