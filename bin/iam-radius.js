#!/usr/bin/env node
// CommonJS, since Node's loader of modules alone takes longer to start than a small analysis.
const { COMMANDS, compiled } = require("./compiled.js");

const script = COMMANDS.includes(process.argv[2]) ? compiled() : undefined;
if (script) script.run();
else void import("../dist/cli.js");
