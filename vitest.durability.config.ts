import { defineConfig } from "vitest/config";
import base from "./vitest.config.ts";

// The server's own tests once more, on PostgreSQL, and those too slow for `npm test`.
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["apps/server/src/**/*.test.ts", "apps/server/test/durability/*.slow.ts"],
    globalSetup: ["apps/server/test/durability/postgres.ts"],
    testTimeout: 600_000,
  },
});
