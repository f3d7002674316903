import { Command } from "commander";
import { version } from "../../../package.json";
import type { AnalyzeFlags } from "./commands/analyze";
import { choice, withInputs } from "./flags";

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
