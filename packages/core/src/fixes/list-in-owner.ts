import { code, groupBy, isDefined, unique } from "@iam-radius/common";
import type { Fix, FixStep } from "@iam-radius/contract";
import { hclString } from "../model/address";
import { named, type Entity } from "../model/entity";
import type { Grant } from "../model/grant";
import type { Ownership, Prediction } from "../model/prediction";
import type { Instance } from "../model/stack";
import { dialectOf, inEitherForm, withSteps } from "./dialect";
import { argumentLines, block, expressionOf, list, policyExpression } from "./hcl";
import { blockList, deleteBlocks, inItsStack, remoteModuleOf, siblingsOf } from "./site";
import { forget, isInState } from "./state-steps";

function memberOf({ claim }: Ownership, grant: Grant): Entity {
  return claim.scope.side === "from" ? grant.to : grant.from;
}

/** The argument with all of its members, if each can be written. */
function argumentHcl(
  prediction: Prediction,
  writer: Instance,
  argument: string,
  members: Entity[],
) {
  const written = members.map((member) => {
    if (argument !== "inline_policy")
      return expressionOf(member, writer, member.kind === "policy" ? "arn" : "name");
    const documents = prediction.documents.get(member);
    const policy = policyExpression(documents?.after ?? documents?.before);
    return (
      member.name &&
      policy &&
      block(
        argument,
        argumentLines([
          ["name", hclString(member.name)],
          ["policy", policy],
        ]),
      )
    );
  });
  if (written.includes(undefined) || argument.endsWith("_reference")) return undefined;
  const texts = written.filter(isDefined);
  return argument === "inline_policy" ? texts.join("\n\n") : `${argument} = ${list(texts)}`;
}

function listingSteps(prediction: Prediction, owner: Ownership, added: Grant[]): FixStep[] {
  const { instance, claim } = owner;
  const argumentOf = (member: Entity) =>
    claim.scope.side === "to" ? `${member.kind}s` : claim.argument;
  const listed = groupBy(
    claim.members.map((grant) => memberOf(owner, grant)),
    argumentOf,
  );
  // A list written out here would be wrong for the block's other instances.
  const canRewrite =
    claim.complete &&
    siblingsOf(instance).length === 1 &&
    !remoteModuleOf(instance) &&
    !instance.resource.variables?.[claim.argument];
  return [
    ...groupBy(
      added.map((grant) => memberOf(owner, grant)),
      argumentOf,
    ),
  ].map(([argument, members]) => {
    const all = [...(listed.get(argument) ?? []), ...members];
    const hcl = canRewrite ? argumentHcl(prediction, instance, argument, all) : undefined;
    if (!hcl)
      return {
        text: `Add ${named(members)} to what ${code(instance.address)} gets as ${code(argument)}.`,
      };
    return {
      text: `In ${blockList([instance])}, set ${code(argument)} to:`,
      hcl,
      edit: { kind: "set-argument", block: instance.block, argument },
    };
  });
}

/** The separate resources that can leave the code once the owner lists all that their blocks declare. */
function supersededBy(owner: Ownership, added: Grant[], rivals: Instance[]): Instance[] {
  const covered = new Set([...added, ...owner.claim.members].map(({ id }) => id));
  const isCovered = ({ claims }: Instance) =>
    claims.every(
      (claim) => claim.kind === "writes" || (claim.kind === "holds" && covered.has(claim.grant.id)),
    );
  const own = rivals.filter(
    (rival) => rival.stack === owner.instance.stack && !remoteModuleOf(rival),
  );
  const blocks = unique(own.map(siblingsOf));
  return blocks.filter((siblings) => siblings.every(isCovered)).flat();
}

/** Makes the owner's list name the grants. `rivals` declare them today, and are forgotten, not destroyed. */
export function listInOwner(
  prediction: Prediction,
  owner: Ownership,
  added: Grant[],
  rivals: Instance[] = [],
): Fix {
  const { instance } = owner;
  const edits = listingSteps(prediction, owner, added);
  const listing = [...inItsStack(instance), ...edits];
  const isExact = edits.every(({ hcl }) => hcl !== undefined);
  // The `*_exclusive` resources are meant to stand beside the separate ones.
  const leaving = instance.type?.destroy && isExact ? supersededBy(owner, added, rivals) : [];
  const head = {
    title: leaving.length > 0 ? "Let the one list own them all" : "Name them in the list",
    gap: isExact ? ("none" as const) : ("unproven" as const),
  };
  const next = {
    text: "The next plan should remove nothing, and the plan after it should be empty.",
  };
  if (leaving.length === 0) return { ...head, steps: [...listing, next] };

  const inState = leaving.filter(isInState);
  if (inState.length === 0) return { ...head, steps: [...listing, deleteBlocks(leaving), next] };
  const dialect = dialectOf(instance);
  const deleting = deleteBlocks(
    leaving,
    "Do not apply that alone: the destroy removes the grant, whatever the list says.",
  );
  return inEitherForm(
    dialect,
    head,
    withSteps(forget(dialect, inState, [], true), [...listing, deleting], [next]),
  );
}
