import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = process.env.E2E_PORT ?? "47111";
const baseURL = `http://127.0.0.1:${port}`;

// Workers load this file again, and inherit the folder.
process.env.E2E_DATA ??= mkdtempSync(join(tmpdir(), "iam-radius-e2e-"));

export default defineConfig({
  outputDir: "../test-results",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  globalTeardown: "./support/remove-data.ts",
  use: {
    baseURL,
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
  webServer: {
    command: `node bin/iam-radius.js serve --port ${port} --data "${process.env.E2E_DATA}"`,
    cwd: "..",
    url: `${baseURL}/healthz`,
    stderr: "ignore",
  },
});
