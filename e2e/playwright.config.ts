import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { LOCAL_SERVER, TEAM_SERVER } from "./support/servers";

// Workers load this file again, and inherit the folder.
process.env.E2E_DATA ??= mkdtempSync(join(tmpdir(), "iam-radius-e2e-"));

function serve({ port, url }: typeof LOCAL_SERVER, env = {}) {
  const data = join(process.env.E2E_DATA, String(port));
  const command = `node bin/iam-radius.js serve --port ${port} --data "${data}"`;
  return { command, env, cwd: "..", url: `${url}/healthz`, stderr: "ignore" as const };
}

export default defineConfig({
  outputDir: "../test-results",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  globalTeardown: "./support/remove-data.ts",
  use: {
    baseURL: LOCAL_SERVER.url,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    // Without a graphics card, a spinner alone keeps a core busy.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
    },
  },
  webServer: [serve(LOCAL_SERVER), serve(TEAM_SERVER, { IAM_RADIUS_TOKEN: TEAM_SERVER.token })],
});
