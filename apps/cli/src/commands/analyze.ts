import type { Report } from "@iam-radius/contract";
import { inventory } from "@iam-radius/core";
import { renderText } from "@iam-radius/views/render/text";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadInputs, type InputFlags, type Loaded } from "../inputs/load";
import { withPastableFixes } from "../inputs/source-text";
import { PACKAGE_ROOT, VERSION } from "../installation";
import { exitStatusOf, reportOn, reportOnChange, type ExitFlags } from "../judge";
import { terminalOptions } from "../terminal";

export type AnalyzeFlags = InputFlags &
  ExitFlags & {
    format: "text" | "json" | "markdown" | "sarif" | "html";
    title?: string;
    maxLength?: number;
    omitAccepted?: boolean;
    all?: boolean;
  };

export async function runAnalyze(paths: string[], flags: AnalyzeFlags): Promise<void> {
  const loaded = await loadInputs(paths, flags);
  const showsOnlyChange = (flags.format === "text" || flags.format === "markdown") && !flags.all;
  const report = await (showsOnlyChange ? reportOnChange(loaded, flags) : reportOn(loaded));
  // An export is passed on to people who may not have the source, so it holds none of its text.
  const shown = flags.format === "html" ? report : await withPastableFixes(report, loaded);
  process.stdout.write(await render(shown, loaded, flags));
  process.exitCode = exitStatusOf(report, flags);
}

async function render(
  report: Report,
  { inputs, options, pathOf }: Loaded,
  flags: AnalyzeFlags,
): Promise<string> {
  const { format, title, maxLength, omitAccepted, all } = flags;
  switch (format) {
    case "text":
      return renderText(report, { ...terminalOptions(), all });
    case "json":
      return `${JSON.stringify(report)}\n`;
    case "markdown": {
      const { renderMarkdown } = await import("@iam-radius/views/render/markdown");
      return renderMarkdown(report, { title, maxLength, all });
    }
    case "sarif": {
      const { renderSarif } = await import("@iam-radius/views/render/sarif");
      const { locator } = await import("../inputs/repository-paths");
      return renderSarif(report, { version: VERSION, omitAccepted, locate: locator(pathOf) });
    }
    case "html": {
      const { renderHtml } = await import("@iam-radius/views/render/html");
      const page = readFileSync(join(PACKAGE_ROOT, "dist/export.html"), "utf8");
      const lead = report.inputs.find(({ use }) => use === "this-stack") ?? report.inputs[0];
      const subject = report.stacks ? `${report.stacks.length} stacks` : lead?.label;
      return renderHtml(page, {
        title: title ?? subject ?? "Review",
        report,
        inventory: await inventory(inputs, options),
      });
    }
  }
}
