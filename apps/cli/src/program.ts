import type { ServeFlags } from "@iam-radius/server";
import { Command } from "commander";
import { version } from "../../../package.json";
import type { AnalyzeFlags } from "./commands/analyze";
import type { WhoCanFlags } from "./commands/who-can";
import { choice, dataOption, portOption, withInputs } from "./flags";

// Each action imports its command when it runs, so that none pays for another's libraries.
export const program = new Command("iam-radius")
  .description("See who really gains and loses AWS access before you apply a Terraform plan.")
  .version(version)
  .showHelpAfterError("Add --help for the usage.")
  .exitOverride();

withInputs(program.command("analyze"))
  .description("predict what an apply does to access")
  .addOption(choice("--format <format>", "what to print", ["text", "json"]))
  .addOption(
    choice("--fail-on <severity>", "exit with 1 from this severity up", [
      "high",
      "critical",
      "medium",
      "low",
      "never",
    ]),
  )
  .action(async (files: string[], flags: AnalyzeFlags) => {
    await (await import("./commands/analyze")).runAnalyze(files, flags);
  });

withInputs(program.command("who-can"))
  .description("list who can take an action, before and after the change")
  .requiredOption("--action <action>", "such as s3:GetObject")
  .option("--resource <arn>", "the resource", "*")
  .addOption(choice("--format <format>", "what to print", ["text", "json"]))
  .action(async (files: string[], flags: WhoCanFlags) => {
    await (await import("./commands/who-can")).runWhoCan(files, flags);
  });

program
  .command("serve")
  .description("serve the dashboard and the API")
  .addOption(portOption())
  .option("--host <address>", "any address but loopback needs sign-in", "127.0.0.1")
  .option("--public-url <url>", "the address that people use, behind a proxy")
  .addOption(dataOption())
  .action(async (flags: ServeFlags) => {
    await (await import("./commands/serve")).runServe(flags);
  });
