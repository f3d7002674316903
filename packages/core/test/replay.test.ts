import { reportSchema } from "@iam-radius/contract";
import { describe, expect, test } from "vitest";
import { whoCan } from "../src/analyze";
import { recordedText, recordingsWith } from "../src/read/test/files";
import { caseOf, findingsOf, inputsOf, reportOf } from "./recordings";
import { differences, labelsOf } from "./truth";

const isSevere = ({ severity }) => severity === "high" || severity === "critical";
const MAY_BE_MILD = ["exclusive-attachment", "principal-not-ready"];

describe("a real apply ends as predicted", () => {
  test.each(recordingsWith("truth.json"))("%s", async (name) => {
    const report = await reportOf(name);
    const { inputs, byHand } = caseOf(name);
    const seesAll =
      inputs.includes("account.json") || !(byHand || recordingsWith("other").includes(name));
    expect(differences(report, JSON.parse(recordedText(name, "truth.json")), seesAll)).toEqual([]);

    const inRadius = new Set(report.changes.flatMap(({ edges }) => edges));
    expect(report.edges.filter(({ id, fate }) => fate !== "kept" && !inRadius.has(id))).toEqual([]);
  });
});

describe("a report has what its case expects", () => {
  test.each(recordingsWith("case.json"))("%s", async (name) => {
    const report = await reportOf(name);
    const { findings = [], absent = [], anySeverity, quiet, verdict, access = [] } = caseOf(name);
    for (const rule of findings) {
      expect(findingsOf(report, rule), rule).not.toEqual([]);
      if (anySeverity || MAY_BE_MILD.includes(rule)) continue;
      expect(findingsOf(report, rule).some(isSevere), rule).toBe(true);
    }
    expect(absent.flatMap((rule) => findingsOf(report, rule))).toEqual([]);
    if (quiet) expect(report.verdict).toMatch(/^(safe|review)$/);
    if (verdict) expect(report.verdict).toBe(verdict);
    if (caseOf(name).analysed)
      expect(report.blindSpots.map(({ id }) => id)).not.toContain("not-analysed");
    for (const { principal, action, resource, before, after } of caseOf(name).answers ?? []) {
      const { rows } = await whoCan(await inputsOf(name), {}, { action, resource });
      const row = rows.find(
        (each) => `${each.principal.kind}/${each.principal.name}` === principal,
      );
      expect([row?.before ?? "no", row?.after ?? "no"], principal).toEqual([before, after]);
    }

    const labels = labelsOf(report);
    for (const { principal, loses = [], gains = [], keeps = [] } of access) {
      const rows = report.impact.filter((row) =>
        row.principals.some((id) => labels.get(id) === principal),
      );
      const has = (side) => (action) =>
        rows
          .flatMap((row) => row[side].flatMap(({ actions }) => actions))
          .some((pattern) => new RegExp(`^${pattern.replaceAll("*", ".*")}$`, "i").test(action));
      expect(loses.filter(has("lost"))).toEqual(loses);
      expect(gains.filter(has("gained"))).toEqual(gains);
      expect([...keeps.filter(has("lost")), ...keeps.filter(has("gained"))]).toEqual([]);
    }
  });
});

describe("a report keeps the contract, and every id in it leads somewhere", () => {
  test.each(recordingsWith("case.json"))("%s", async (name) => {
    const report = await reportOf(name);
    expect(reportSchema.safeParse(report).error).toBeUndefined();
    const [nodes, edges] = [report.nodes, report.edges].map(
      (all) => new Set(all.map(({ id }) => id)),
    );
    expect([nodes.size, edges.size]).toEqual([report.nodes.length, report.edges.length]);
    const namedNodes = [
      ...report.edges.flatMap(({ from, to }) => [from, to]),
      ...[...report.changes, ...report.impact].flatMap((each) => [
        ...each.principals,
        ...each.workloads,
      ]),
      ...report.findings.flatMap((finding) => finding.nodes),
    ];
    expect(namedNodes.filter((id) => !nodes.has(id))).toEqual([]);
    const namedEdges = [...report.changes, ...report.findings].flatMap((each) => each.edges);
    expect(namedEdges.filter((id) => !edges.has(id))).toEqual([]);
  });
});
