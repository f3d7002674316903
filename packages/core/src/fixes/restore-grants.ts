import { code, groupBy, listed, sortedBy } from "@iam-radius/common";
import type { Fix, FixStep } from "@iam-radius/contract";
import { named } from "../model/entity";
import type { Grant } from "../model/grant";
import type { GrantOutcome, Prediction } from "../model/prediction";
import type { Instance } from "../model/stack";
import { awsCommand } from "./aws-commands";

/** Steps that add or remove grants with the AWS CLI: one script for each account. */
export function grantScripts(
  prediction: Prediction,
  grants: Grant[],
  which: "add" | "remove",
): FixStep[] {
  const lines = sortedBy(grants, ({ id }) => id).map((grant) => ({
    grant,
    line: awsCommand(grant, which, prediction.documents.get(grant.to)?.before),
  }));
  const written = lines.filter(({ line }) => line !== undefined);
  const byHand = lines.filter(({ line }) => line === undefined).map(({ grant }) => grant);
  const steps: FixStep[] = [...groupBy(written, ({ grant }) => grant.from.account?.id)].map(
    ([account, own]) => ({
      text: account ? `With credentials for account ${account}, run:` : "Run:",
      shell: own.map(({ line }) => line).join("\n"),
    }),
  );
  if (byHand.length > 0) {
    const [holders, targets] = [byHand.map(({ from }) => from), byHand.map(({ to }) => to)];
    steps.push({
      text: `The input lacks a name or document for a command: ${which} ${named(targets)} for ${named(holders)} by hand.`,
    });
  }
  return steps;
}

/** Commands that put back grants which are gone, or will be. */
export function restoreGrants(
  prediction: Prediction,
  outcomes: GrantOutcome[],
  { title, fixFirst }: { title: string; fixFirst: Instance[] },
): Fix {
  const owners = listed(fixFirst.map(({ address, stack }) => `${code(address)} in ${stack.name}`));
  const first = { text: `First fix ${owners}, or the next apply there removes the grants again.` };
  const grants = outcomes.map(({ grant }) => grant);
  return {
    title,
    gap: "short",
    steps: [
      ...(fixFirst.length > 0 ? [first] : []),
      ...grantScripts(prediction, grants, "add"),
      {
        text: "The next plan of each stack that declares one of them should show no change for it.",
      },
    ],
  };
}
