import { expect, test } from "vitest";
import { edge, recordedReport, reportOf } from "../test/reports";
import { isViewName, runView } from "./registry";

const report = await recordedReport("exclusive-migration");
const titles = (query) => runView(report, "list", query).rows.map(({ title }) => title);

test("principals come worst fate first", () => {
  const names = titles({ tab: "principals" });
  expect([names[0], names.at(-1)]).toEqual(["service-01", "billing"]);
});

test("a search finds by name, ARN and address, on any tab and in any case", () => {
  expect(titles({ tab: "changes", text: "SERVICE-07" })).toEqual(["service-07"]);
  expect(titles({ tab: "findings", text: "123456789012:policy/shared" })).toEqual(["shared-logs"]);
  expect(titles({ tab: "findings", text: "aws_iam_role.billing" })).toContain("billing");
  expect(titles({ tab: "findings", text: ".*" })).toEqual([]);
});

test("filters narrow every list", () => {
  expect(titles({ tab: "findings", severities: ["high"] })).toEqual(["Re-created grant"]);
  expect(titles({ tab: "principals", fates: ["raced"] })).toEqual(["billing"]);
  expect(titles({ tab: "changes", kinds: ["user"] })).toEqual([]);
});

test("every row of every list has a detail", () => {
  const rows = ["findings", "changes", "principals"].flatMap(
    (tab) => runView(report, "list", { tab }).rows,
  );
  expect(rows.map(({ selection }) => runView(report, "detail", { selection })?.kind)).toEqual(
    rows.map(({ kind }) => kind),
  );
  expect(runView(report, "detail", { selection: "finding:gone" })).toBeNull();
});

test("a group without a name is called as in the report's sentences", async () => {
  const sso = await recordedReport("sso-imported-without-key");
  const { rows } = runView(sso, "list", { tab: "principals", kinds: ["sso-group"] });
  expect(rows[0].title).toMatch(/^Group …/);
  expect(sso.headline).toContain(rows[0].title);
});

test("in a run of one rule, each finding is titled by whom it is about", () => {
  const audit = reportOf(["a", "b"].map((name) => edge("attachment", `role/${name}`, "policy/p")));
  const sentences = ["a can do more.", "a and b can do more.", "2 roles can do more."];
  audit.findings = sentences.map((title) => ({
    id: title,
    title,
    rule: "privilege-escalation",
    nodes: ["role/a", "role/b"],
    edges: [],
    addresses: [],
  }));
  const { rows } = runView(audit, "list", { tab: "findings" });
  expect(rows.map(({ title, text }) => [title, text])).toEqual([
    ["a", "Privilege escalation: can do more."],
    ["a and 1 more", "Privilege escalation: can do more."],
    ["Privilege escalation", "2 roles can do more."],
  ]);
});

test("a note is not said to be harmless", async () => {
  const sso = await recordedReport("sso-imported-without-key");
  const { rows } = runView(sso, "list", { tab: "findings", text: "AWSReservedSSO" });
  expect(rows.find(({ kind }) => kind === "note").section).toBe("Worth knowing");
});

test("a name or a query that is not a view's is refused", () => {
  expect(isViewName("constructor")).toBe(false);
  expect(() => runView(report, "list", { tab: "findings", offset: -1 })).toThrow(/offset/);
});
