import { STAYS_AS_IT_IS } from "../../assemble/assumptions";
import { unique } from "../../model/collections";
import type { Entity } from "../../model/entity";
import type { World } from "../../model/stack";
import type { AccessModel } from "../model";
import { isWhole } from "../principals/texts";
import type { Doubts } from "./headline";

const HOLDER_KINDS = ["role", "group", "permission-set", "instance-profile"];

/** A data source names a group or a role without its policies, and plan text leaves them out. */
function showsItsPolicies({ definedBy }: Entity): boolean {
  if (!definedBy) return false;
  return !definedBy.resource.type.startsWith("data.") && !definedBy.stack.input.partial;
}

/** The groups, sets and roles that someone leaves, and whose policies no input shows. */
export function unseenHoldersLeft({ prediction }: AccessModel): Entity[] {
  const left = [...prediction.grants.values()]
    .filter(({ before, after }) => before && after !== "present")
    .filter(({ grant }) => ["membership", "assignment", "runs-as", "profile"].includes(grant.kind))
    .filter(({ grant }) => prediction.entities.get(grant.from)?.after !== "absent")
    .map(({ grant }) => grant.to);
  return unique(left).filter((each) => HOLDER_KINDS.includes(each.kind) && !showsItsPolicies(each));
}

function provisoOf({ blindSpots, stacks }: World): string | undefined {
  if (blindSpots.all.some(({ kind }) => kind === STAYS_AS_IT_IS)) {
    return "That assumes that what only the apply can tell stays as it is.";
  }
  const isText = stacks.some(({ role, input }) => role === "subject" && input.partial);
  return isText ? "That is as far as plan text shows." : undefined;
}

export function doubtsOf(model: AccessModel): Doubts {
  const { prediction, texts, world } = model;
  const partlyRead = [...prediction.documents.values()]
    .filter(({ of, before, changed }) => changed && before && !isWhole(texts.of(of), before))
    .map(({ of }) => of);
  return {
    unseen: [...partlyRead, ...unseenHoldersLeft(model)],
    proviso: provisoOf(world),
  };
}
