import { hasPlaceholder, isPair, orNothing, sortedBy, sortedUnique } from "@iam-radius/common";
import type { ReportEdge, ReportNode } from "@iam-radius/contract";
import { moduleOf } from "../model/address";
import { withPeers } from "../model/changes";
import { isAside, type Entity } from "../model/entity";
import { isManaged } from "../model/input";
import type { GrantOutcome, Prediction } from "../model/prediction";
import { isHopeless } from "../predict/principal-checks";
import type { Checked } from "../rules";
import type { Analysis } from "../rules/rule";
import type { DescribedChange } from "./changes";

/** Whether the plan's diff hides this loss: the code still wants the grant, or it goes as a side effect. */
function isHidden({ fate, effects, wantedBy, grant }: GrantOutcome): boolean {
  if ((fate !== "lost" && fate !== "raced") || effects.length === 0) return false;
  if (!isPair(grant)) return false;
  return (
    wantedBy.length > 0 ||
    !effects.some(({ step }) => step.kind === "remove" || grant.kind === "boundary")
  );
}

function raceOf({ fate, effects }: GrantOutcome): ReportEdge["race"] {
  if (fate !== "raced") return undefined;
  const addressOf = (adds: boolean) =>
    effects.find((effect) => effect.adds === adds)?.operation.instance.address;
  const [adder, remover] = [addressOf(true), addressOf(false)];
  return adder && remover ? { adder, remover } : undefined;
}

function notesOnLinks({ principalChecks }: Prediction): Map<string, string> {
  const notes = new Map<string, string>();
  for (const check of principalChecks) {
    const { of, entity, status } = check;
    const isNew = status === "ordered" || status === "unordered";
    const note = isHopeless(check) ? "missing" : isNew ? "not ready" : undefined;
    if (entity && note) notes.set(`${of.id} ${entity.id}`, note).set(`${entity.id} ${of.id}`, note);
  }
  return notes;
}

export function describeEdges(prediction: Prediction, outcomes: GrantOutcome[]): ReportEdge[] {
  const notes = notesOnLinks(prediction);
  return sortedBy(outcomes, ({ grant }) => grant.id).map((outcome) => {
    const { grant, fate, flaps, certain, timeline, causes, wantedBy } = outcome;
    const declaredBy = wantedBy.map(({ address, block, peers, stack }) => ({
      address: peers ? block : address,
      stack: stack.role === "subject" ? undefined : stack.name,
    }));
    return {
      id: grant.id,
      kind: grant.kind,
      from: grant.from.id,
      to: grant.to.id,
      account: grant.account,
      fate,
      flaps,
      certain,
      timeline,
      causes: orNothing(sortedUnique(withPeers(causes).map(({ address }) => address))),
      hidden: isHidden(outcome) || undefined,
      declaredBy: orNothing(declaredBy),
      race: raceOf(outcome),
      note:
        outcome.note ?? (notes.size > 0 ? notes.get(`${grant.from.id} ${grant.to.id}`) : undefined),
    };
  });
}

function changeOf({ entities, documents }: Prediction, entity: Entity): ReportNode["change"] {
  const outcome = entities.get(entity);
  if (!outcome) return undefined;
  if (outcome.replaced) return "replaced";
  if (!outcome.before) return outcome.after === "absent" ? undefined : "created";
  if (outcome.after === "absent") return "deleted";
  return documents.get(entity)?.changed ? "rewritten" : undefined;
}

function describeNode({ prediction, world }: Analysis, entity: Entity): ReportNode {
  const { id, kind, name, label, type, noun, arn, account, unjoined } = entity;
  const definer = entity.definedBy ?? entity.holder?.definedBy;
  const writer = definer?.stack.kind === "snapshot" ? undefined : definer;
  const isOwn = definer?.stack.role !== "context" && !writer?.resource.type.startsWith("data.");
  const successor = prediction.entities.get(entity)?.successor;
  return {
    id,
    kind,
    name,
    address: entity.definedBy && writer?.address,
    label,
    type,
    noun,
    arn: arn && !hasPlaceholder(arn) ? arn : undefined,
    account: account?.id,
    stack: world.stacks.length > 1 ? writer?.stack.name : undefined,
    module: (writer && moduleOf(writer.address)) || undefined,
    outside: definer && isOwn ? undefined : true,
    unjoined,
    change: changeOf(prediction, entity),
    successor: successor?.id,
  };
}

/** A queue with no policy or an instance with no role says nothing about access. */
function standsAlone(entity: Entity): boolean {
  const { definedBy, holder } = entity;
  return !!definedBy && isManaged(definedBy.resource) && !isAside(entity) && !holder;
}

export function describeNodes(
  analysis: Analysis,
  outcomes: GrantOutcome[],
  checked: Checked[],
  changes: DescribedChange[],
): ReportNode[] {
  const shown = new Set<Entity>();
  for (const { grant } of outcomes) shown.add(grant.from).add(grant.to);
  for (const { entity, successor } of analysis.prediction.entities.values()) {
    if (standsAlone(entity)) shown.add(entity);
    if (successor && shown.has(entity)) shown.add(successor);
  }
  for (const { draft } of checked) for (const entity of draft.entities ?? []) shown.add(entity);
  for (const { principals, entries } of analysis.access.principalImpacts) {
    if (entries.length > 0) for (const entity of principals) shown.add(entity);
  }
  for (const { entities } of changes) for (const entity of entities) shown.add(entity);
  return sortedBy(shown, ({ id }) => id).map((entity) => describeNode(analysis, entity));
}
