import { expect, test } from "vitest";
import { recordedReport } from "../test/reports";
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

test("a name or a query that is not a view's is refused", () => {
  expect(isViewName("constructor")).toBe(false);
  expect(() => runView(report, "list", { tab: "findings", offset: -1 })).toThrow(/offset/);
});
