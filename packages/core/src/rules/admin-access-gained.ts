import { NODE_KINDS } from "@iam-radius/common";
import { isLimiting } from "../access/layers";
import type { Administrator } from "../access/principals/admin";
import { subjectsDo } from "../access/wording";
import { editFix } from "../fixes/advice";
import type { Prediction } from "../model/prediction";
import type { Draft, Rule } from "./rule";
import { byDecidingPolicy, evidenceFor } from "./support/administrators";

const CONSEQUENCE =
  "Whoever may change IAM can give themselves everything else, so this is full control of the account.";

/** A new group with no members, or a new permission set with no assignments, lets nobody in yet. */
function isEmptyShell(prediction: Prediction, { subject: { entity } }: Administrator): boolean {
  return !!NODE_KINDS[entity.kind].isGroup && prediction.entities.get(entity)?.before === false;
}

function advice(group: Administrator[]) {
  const isUncapped = group[0]?.deciders.every(isLimiting) && group[0].change === "gained";
  const text = isUncapped
    ? "Keep the boundary until the policies beneath it allow only what is needed."
    : "Give it a policy that names the actions it needs, or cap it with a permissions boundary. If it is meant to be an administrator, accept this risk in the config file.";
  return editFix("Grant less than everything", [text], "no new administrator");
}

function draftOf(cause: string, group: Administrator[], severity: Draft["severity"]): Draft {
  const { where, events, parts } = evidenceFor(group);
  const subjects = group.map(({ subject }) => subject);
  const introduced = group[0]?.change === "gained";
  const does = !introduced
    ? subjectsDo(subjects, "has", "have")
    : group.every(({ raced }) => raced)
      ? subjectsDo(subjects, "may gain", "may gain")
      : subjectsDo(subjects, "gains", "gain");
  return {
    ...parts,
    cause: `${introduced ? "gained" : "held"} ${cause}`,
    severity,
    introduced,
    title: `${does} administrator access${where}.`,
    explanation: [...events, CONSEQUENCE],
    fixes: [advice(group)],
  };
}

export const adminAccessGained: Rule = {
  id: "admin-access-gained",

  *check({ access, prediction }) {
    const who = (change: Administrator["change"]) =>
      byDecidingPolicy(access.administrators.filter((each) => each.change === change));
    for (const [cause, group] of who("gained")) {
      yield draftOf(
        cause,
        group,
        group.every((each) => isEmptyShell(prediction, each)) ? "medium" : "high",
      );
    }
    for (const [cause, group] of who("kept")) yield draftOf(cause, group, "medium");
  },
};
