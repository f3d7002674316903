import type { Fix } from "@iam-radius/contract";

const ADVICE: Record<string, [title: string, text: string] | undefined> = {
  "recreated-grant": [
    "Keep the logical id",
    "Give the resource its old logical id back. To rename it, first deploy `DeletionPolicy: Retain` on the old one, so that the clean-up removes nothing.",
  ],
  "duplicate-owner": [
    "Keep one owner",
    "Give each its own name, or deploy `DeletionPolicy: Retain` on one of them and only then take it out of the template.",
  ],
  "name-taken": [
    "Change the name too",
    "CloudFormation makes the new resource before it deletes the old, so a custom name must change with it. Change the name, or undo the edit.",
  ],
  "lost-on-replace": [
    "Avoid the replacement",
    "Undo the edit of the name or `Path`, or attach those grants to the new one too.",
  ],
  "delete-conflict": [
    "Leave it in AWS",
    "Deploy `DeletionPolicy: Retain` on it before you take it out of the template.",
  ],
};

function isForTerraform({ steps, alternative }: Fix): boolean {
  const mentionsIt = /\b(terraform|tofu)\b|-replace|forces replacement/i;
  return (
    !!alternative ||
    steps.some(({ text, hcl, edit, shell = "" }) => hcl ?? edit ?? mentionsIt.test(text + shell))
  );
}

/** A rule's fixes for a finding in a template, where Terraform's blocks and state do not exist. */
export function fixesForTemplate(rule: string, fixes: Fix[]): Fix[] {
  const usable = fixes.filter((fix) => !isForTerraform(fix));
  const [title, text] = ADVICE[rule] ?? [];
  if (!title || !text) return usable;
  const steps = [{ text }, { text: "Compare the two templates here again before you deploy." }];
  return [
    { title, gap: "unproven", steps },
    ...usable.filter((fix) => fix.steps.some(({ shell }) => shell)),
  ];
}
