// Reads the report's statement diffs.

import { concatMap } from "@iam-radius/common";
import type { StatementDiff, StatementField } from "@iam-radius/contract";
import type { Condition, PrincipalElement } from "@iam-radius/iam";

export type Element = "Principal" | "Action" | "Resource" | "Condition";

/** One version of a statement. `negated` lists its `Not…` elements. */
export type StatementSide = {
  principals: Pick<PrincipalElement, "value">[];
  actions: string[];
  resources: string[];
  conditions: Condition[];
  negated: Element[];
};

export const isOf =
  (element: Element) =>
  ({ name }: StatementField) =>
    name.startsWith(element, name.startsWith("Not") ? "Not".length : 0);

export const isEdited = ({ added, removed }: StatementField) => !!(added ?? removed);

/** The values that an element gains, loses or keeps. */
export function valuesOf(
  { fields }: StatementDiff,
  element: Element,
  part: "added" | "removed" | "kept",
): string[] {
  return concatMap(fields.filter(isOf(element)), (field) => field[part]);
}

/** The statement before or after. The `only` element holds just what was removed or added. */
export function sideOf(
  { fields }: StatementDiff,
  part: "added" | "removed",
  only?: Element,
): StatementSide {
  const present = fields
    .map((field) => {
      const kept = only && isOf(only)(field) ? [] : (field.kept ?? []);
      return { name: field.name, values: [...kept, ...(field[part] ?? [])] };
    })
    .filter(({ values }) => values.length > 0);
  const all = (element: Element) =>
    concatMap(present.filter(isOf(element)), ({ values }) => values);
  return {
    principals: all("Principal").map((value) => ({ value })),
    actions: all("Action"),
    resources: all("Resource"),
    conditions: present.filter(isOf("Condition")).map(({ name, values }) => {
      const [, operator = "", ...key] = name.split(" ");
      return { operator, key: key.join(" "), values };
    }),
    negated: (["Principal", "Action", "Resource"] as const).filter((element) =>
      present.some(({ name }) => name.startsWith(`Not${element}`)),
    ),
  };
}

/** Whether some request is matched before and after, under different conditions. */
export function changesCondition(statement: StatementDiff): boolean {
  const { status, fields } = statement;
  const isKept = (element: Element) =>
    !fields.some(isOf(element)) || valuesOf(statement, element, "kept").length > 0;
  return (
    status === "changed" &&
    fields.filter(isOf("Condition")).some(isEdited) &&
    isKept("Principal") &&
    isKept("Action") &&
    isKept("Resource")
  );
}

export function changesOnlyCondition(statement: StatementDiff): boolean {
  return changesCondition(statement) && statement.fields.filter(isEdited).every(isOf("Condition"));
}
