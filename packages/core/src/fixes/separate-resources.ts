import { code } from "@iam-radius/common";
import type { Fix, FixStep } from "@iam-radius/contract";
import { moduleOf, withoutKeys } from "../model/address";
import type { Grant } from "../model/grant";
import type { Ownership, Prediction } from "../model/prediction";
import type { Instance } from "../model/stack";
import { adviceFix } from "./advice";
import { dialectOf, inEitherForm, withSteps } from "./dialect";
import { ownResources } from "./own-resources";
import { addBlocks, blockList, deleteBlocks, inItsStack, remoteModuleOf, siblingsOf } from "./site";
import { forget, isInState } from "./state-steps";

const TITLE = "Use a separate resource for each grant";

/** The same claim in every instance that the owner's block makes. */
function fellowOwners({ instance, claim }: Ownership): Ownership[] {
  return siblingsOf(instance).flatMap((sibling) =>
    sibling.claims.flatMap((own) =>
      own.kind === "owns" && own.argument === claim.argument
        ? [{ instance: sibling, claim: own }]
        : [],
    ),
  );
}

function holds(instance: Instance, grant: Grant): boolean {
  return instance.claims.some((claim) => claim.kind === "holds" && claim.grant.id === grant.id);
}

function inRemoteModule(instance: Instance, module: string): Fix {
  return adviceFix(
    TITLE,
    `${code(instance.address)} is part of ${code(module)}, which cannot be edited here. Move to a version of that module which attaches one by one, or pass it every grant through its own inputs.`,
    "Check the next plan here too: the upgrade itself destroys the old resource, and needs it forgotten.",
  );
}

/** Gives up the ownership of a scope, in an order that changes nothing in AWS. */
export function separateResources(prediction: Prediction, owner: Ownership): Fix {
  const { instance, claim } = owner;
  const remote = remoteModuleOf(instance);
  if (remote) return inRemoteModule(instance, remote);

  const owners = fellowOwners(owner);
  const isDeclared = (grant: Grant) =>
    prediction.grants
      .get(grant.id)
      ?.wantedBy.some((other) => other.stack === instance.stack && holds(other, grant));
  const needsResources =
    claim.argument !== "policy_names" && claim.scope.anchor.kind !== "permission-set";
  const { hcl, exact } = ownResources(prediction, needsResources ? owners : [], (each) =>
    each.claim.members.filter((grant) => !isDeclared(grant)),
  );
  const isSure = exact && owners.every((each) => each.claim.complete);
  const adding: FixStep[] = [
    ...(hcl.length > 0 ? [addBlocks(withoutKeys(moduleOf(instance.address)), hcl)] : []),
    ...(isSure
      ? []
      : [
          {
            text: `Check this against ${code(claim.argument)} in the code: the input does not show all of it, or callers differ. Use the same expressions.`,
          },
        ]),
    ...(instance.stack.kind === "state"
      ? [
          {
            text: "A refresh writes other stacks' grants into the state's list. Keep only those that your code names.",
          },
        ]
      : []),
  ];
  const head = { title: TITLE, gap: isSure ? ("none" as const) : ("unproven" as const) };
  const next = {
    text: "The next plan should only add, and remove nothing. The plan after it should be empty.",
  };
  const where = inItsStack(instance);

  if (instance.type?.defines) {
    const edit = {
      kind: "delete-argument" as const,
      block: instance.block,
      argument: claim.argument,
    };
    const text = `Delete ${code(claim.argument)} from ${blockList([instance])}. That removes nothing; an empty list would remove everything.`;
    return { ...head, steps: [...where, { text, edit }, ...adding, next] };
  }
  const inState = siblingsOf(instance).filter(isInState);
  if (!instance.type?.destroy || inState.length === 0) {
    return {
      ...head,
      steps: [...where, deleteBlocks([instance], "That makes no call to AWS."), ...adding, next],
    };
  }
  const dialect = dialectOf(instance);
  const others = prediction.grantsAt(claim.scope.anchor).length > claim.members.length;
  const warning = {
    text: "Until every stack that has such a resource has migrated, an apply of the old code still detaches.",
  };
  const forms = withSteps(
    forget(dialect, inState, [], true),
    [
      ...where,
      deleteBlocks([instance], "Do not apply that alone: its destroy removes every holder."),
      ...adding,
    ],
    others ? [warning, next] : [next],
  );
  return inEitherForm(dialect, head, forms);
}
