// The commands that must start quickly come as one script, with the code that V8 compiled for it.
const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const COMMANDS = ["analyze", "diff", "who-can", "fix"];
const SCRIPT = join(__dirname, "../dist/quick.js");
const CODE = join(__dirname, "../dist/quick.v8");

/** Another version of Node rejects the code, and compiles the script itself. */
function compiled() {
  if (!existsSync(SCRIPT)) return undefined;
  const cachedData = existsSync(CODE) ? readFileSync(CODE) : undefined;
  const script = new Script(readFileSync(SCRIPT, "latin1"), { filename: SCRIPT, cachedData });
  return {
    run: () => script.runInThisContext()(require, SCRIPT),
    code: () => script.createCachedData(),
  };
}

module.exports = { CODE, COMMANDS, SCRIPT, compiled };
