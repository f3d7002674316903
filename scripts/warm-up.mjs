// V8 compiles a function when it is first called, so the code is saved after some typical runs.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { CODE, compiled } from "../bin/compiled.js";

const script = compiled();
const files = readdirSync("examples", { recursive: true }).filter((name) =>
  /(?:^|[/\\])(?:plan\.json|template\.yaml)$/.test(name),
);
const FORMATS = ["text", "markdown", "json"];

process.stdout.setMaxListeners(0);
for (const [at, file] of files.entries()) {
  const format = FORMATS[at % FORMATS.length];
  process.argv.splice(2, Infinity, "analyze", join("examples", file), "--format", format);
  script.run();
  // The command reads its files at once, so it is done by the loop's next turn.
  await setImmediate();
}
writeFileSync(CODE, script.code());
process.exitCode = 0;
