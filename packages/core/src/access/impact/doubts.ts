import { STAYS_AS_IT_IS } from "../../assemble/assumptions";
import { unique } from "../../model/collections";
import type { Entity } from "../../model/entity";
import { isManaged } from "../../model/input";
import { named, verb } from "../../model/phrases";
import type { World } from "../../model/stack";
import type { AccessModel } from "../model";
import { isWhole } from "../principals/texts";
import type { PrincipalImpact } from "./entries";

/** What stands in the way of saying that nothing is lost. */
export type Doubts = {
  /** The groups, sets and roles that someone leaves, and whose policies no input shows. */
  unseenHolders: Entity[];
  /** Why the change may take more than is listed, as a sentence. */
  caveat?: string;
  /** What "no permission is lost" would rest on, as a sentence. */
  proviso?: string;
};

const HOLDER_KINDS = ["role", "group", "permission-set", "instance-profile"];

/** A data source names a group or a role without its policies, and plan text leaves them out. */
function showsItsPolicies({ definedBy }: Entity): boolean {
  if (!definedBy) return false;
  return isManaged(definedBy.resource) && !definedBy.stack.input.partial;
}

function unseenHoldersLeft({ prediction }: AccessModel): Entity[] {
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

function caveatAbout(unread: Entity[]): string | undefined {
  if (unread.length === 0) return undefined;
  return `The inputs do not show all that ${named(unread)} ${verb(unread, "allow")}.`;
}

export function doubtsOf(model: AccessModel, impacts: PrincipalImpact[]): Doubts {
  const { prediction, texts, world } = model;
  const partlyRead = [...prediction.documents.values()]
    .filter(({ of, before, changed }) => changed && before && !isWhole(texts.of(of), before))
    .map(({ of }) => of);
  const unseenHolders = unseenHoldersLeft(model);
  const unread = impacts.flatMap(({ unreadPolicies }) => unreadPolicies);
  return {
    unseenHolders,
    caveat: caveatAbout(unique([...unread, ...partlyRead, ...unseenHolders])),
    proviso: provisoOf(world),
  };
}
