import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import { measureFormats, measureGrowth, measureShapes, measureStart } from "./measures/analyze";
import { measureEstate } from "./measures/estate";
import { measureFeatures } from "./measures/features";
import { measureEvidence, measureGuardrails } from "./measures/gate";
import { measureInbox } from "./measures/inbox";
import { measureLoad, measureSmallUpload } from "./measures/load";
import { measurePage } from "./measures/page";
import { measurePeers } from "./measures/peers";
import { measureSource } from "./measures/source";
import type { Row } from "./row";

const MEASURES: Record<string, (folder: string) => Iterable<Row> | AsyncIterable<Row>> = {
  start: measureStart,
  shapes: measureShapes,
  features: measureFeatures,
  growth: measureGrowth,
  formats: measureFormats,
  guardrails: measureGuardrails,
  evidence: measureEvidence,
  source: measureSource,
  estate: measureEstate,
  inbox: measureInbox,
  page: measurePage,
  load: measureLoad,
  beside: measureSmallUpload,
  peers: measurePeers,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const folder = mkdtempSync(join(tmpdir(), "iam-radius-bench-"));
const memory = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}\n`);
console.log("| Measure | Figures | Target | Result |\n| --- | --- | --- | --- |");
try {
  for (const name of chosen) {
    const measure = MEASURES[name];
    if (!measure) throw new Error(`Choose among ${Object.keys(MEASURES).join(", ")}, not ${name}.`);
    for await (const { what, figures, target, isMet } of measure(folder)) {
      const result = isMet === undefined ? "" : isMet ? "met" : "**missed**";
      console.log(`| ${what} | ${figures} | ${target ?? ""} | ${result} |`);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
