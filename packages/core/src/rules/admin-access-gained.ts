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

/** A new group or permission set lets nobody in yet, and a new cluster needs a first administrator. */
function isEmptyShell(
  prediction: Prediction,
  { subject: { entity }, cluster }: Administrator,
): boolean {
  const made = cluster ?? (NODE_KINDS[entity.kind].isGroup && entity);
  return !!made && prediction.entities.get(made)?.before === false;
}

function advice(group: Administrator[]) {
  const isUncapped = group[0]?.deciders.every(isLimiting) && group[0].change === "gained";
  const text = group[0]?.cluster
    ? "Give it `AmazonEKSAdminPolicy` or `AmazonEKSEditPolicy` on the namespaces that it needs. If it is meant to run the cluster, accept this risk in the config file."
    : isUncapped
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
    explanation: group[0]?.cluster ? events : [...events, CONSEQUENCE],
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
