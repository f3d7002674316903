import {
  append,
  compareText,
  concatMap,
  isPrincipal,
  partOf,
  senseOf,
  unique,
} from "@iam-radius/common";
import type { Change, ChangeAction, Fate, Severity } from "@iam-radius/contract";
import { summariseChange } from "@iam-radius/views/wording/changes";
import { grantsOfClaims } from "../assemble/aws-state";
import { actionOf, withPeers } from "../model/changes";
import { isAside, sortedIds, type Entity } from "../model/entity";
import type { Grant } from "../model/grant";
import { objectKey } from "../model/input";
import type { DocumentOutcome, GrantOutcome, Prediction } from "../model/prediction";
import { instancesOf, type Instance } from "../model/stack";
import { isAssumed } from "../model/uncertainty";
import type { Checked } from "../rules";
import type { Analysis } from "../rules/rule";
import { describeStops } from "./stops";

export type DescribedChange = { change: Change; entities: Entity[]; harm: number };

const HARM: Record<Fate, number> = { lost: 100, raced: 60, interrupted: 10, gained: 1, kept: 0 };

/** A change that a severe finding blames outranks any that only reaches many. */
const BLAME: Record<Severity, number> = { critical: 2e9, high: 1e9, medium: 50, low: 0 };

function blameByCause(checked: Checked[]): Map<Instance, number> {
  const blame = new Map<Instance, number>();
  for (const { finding, draft } of checked.filter((each) => each.finding.introduced)) {
    for (const instance of draft.instances)
      blame.set(instance, Math.max(blame.get(instance) ?? 0, BLAME[finding.severity]));
  }
  return blame;
}

function principalsOf(grant: Grant): Entity[] {
  const { from, to } = grant;
  return (senseOf(grant) === "names" || partOf(from) === "carrier" ? [from, to] : [from]).filter(
    isPrincipal,
  );
}

function grantsByCause(prediction: Prediction, outcomes: GrantOutcome[]) {
  const byCause = new Map<Instance, GrantOutcome[]>();
  for (const outcome of outcomes)
    for (const cause of withPeers(outcome.causes)) append(byCause, cause, outcome);
  // A new exclusive list may change nothing now, so blame it for what its next apply will remove.
  for (const { owners, contested } of prediction.conflicts) {
    const reached = contested.flatMap(({ grant }) => prediction.grants.get(grant.id) ?? []);
    for (const outcome of owners.length === 1 ? reached : []) {
      for (const { instance } of owners) append(byCause, instance, outcome);
    }
  }
  return byCause;
}

function documentsByCause({ documents }: Prediction) {
  const byCause = new Map<Instance, DocumentOutcome[]>();
  for (const document of documents.values()) {
    if (document.changed) for (const cause of document.causes) append(byCause, cause, document);
  }
  return byCause;
}

/** A move, an import or a refused change touches nothing, and is about what it declares. */
function declaredGrants(prediction: Prediction, instance: Instance): GrantOutcome[] {
  const declared = instance.after ? instance.claims : instance.claimsBefore;
  return grantsOfClaims(declared).flatMap(({ id }) => prediction.grants.get(id) ?? []);
}

function centreOf(instance: Instance, grants: GrantOutcome[], documents: DocumentOutcome[]) {
  if (instance.type?.defines) return (instance.after ?? instance.before)?.self;
  const targets = unique(grants.map(({ grant }) => grant.to));
  return documents[0]?.of ?? (targets.length === 1 ? targets[0] : grants[0]?.grant.from);
}

/** Each change that concerns access, with its radius, the most harmful first. */
export function describeChanges(
  analysis: Analysis,
  outcomes: GrantOutcome[],
  checked: Checked[],
): DescribedChange[] {
  const { world, prediction, access } = analysis;
  const [touched, rewritten] = [grantsByCause(prediction, outcomes), documentsByCause(prediction)];
  const stops = describeStops(prediction);
  const blame = blameByCause(checked);
  const drawn = new Set(outcomes);
  const plans = world.stacks.filter(({ role, kind }) => role === "subject" && kind === "plan");

  function describe(instance: Instance, action: ChangeAction): DescribedChange[] {
    const { address, resource, stack } = instance;
    const documents = rewritten.get(instance) ?? [];
    const own = touched.get(instance) ?? [];
    const holders = concatMap(documents, ({ of, before }) =>
      before && partOf(of) === "policy" ? prediction.grantsAt(of) : undefined,
    );
    const reached = unique([...own, ...holders]);
    const concerned =
      reached.length > 0
        ? reached
        : declaredGrants(prediction, instance).filter((each) => drawn.has(each));
    const grants = action === "update" ? reached : concerned;
    const centre = centreOf(instance, concerned, documents);
    const isIdle = grants.length + documents.length === 0 && !stops.has(instance);
    if (isIdle && (!centre || isAside(centre))) return [];

    const reach = access.reachOf(instance);
    const ends = reached.map(({ grant }) => grant);
    const principals = unique([...concatMap(ends, principalsOf), ...reach.principals]);
    const runners = ends.map(({ from }) => from).filter(({ kind }) => kind === "workload");
    const workloads = unique([...runners, ...reach.workloads]);
    const stackName = plans.length > 1 ? stack.name : undefined;
    const change: Change = {
      id: objectKey(stackName ? `${stackName} ${address}` : address, resource.deposed),
      address,
      type: resource.type,
      action,
      stack: stackName,
      at: resource.at,
      summary: summariseChange({
        instance,
        action,
        isAssumed: isAssumed(instance),
        grants: own,
        documents,
        holders,
      }),
      centre: centre?.id,
      edges: grants.map(({ grant }) => grant.id).sort(),
      principals: sortedIds(principals),
      workloads: sortedIds(workloads),
      stops: stops.get(instance),
    };
    const harm = own.reduce(
      (sum, { fate, flaps }) => sum + HARM[flaps ? "raced" : fate],
      reach.harm + (blame.get(instance) ?? 0),
    );
    const entities = [...principals, ...workloads, ...(centre ? [centre] : [])];
    return [{ change, entities, harm: harm + (change.stops ? HARM.lost : 0) }];
  }

  const changes = concatMap(instancesOf(plans), (instance) => {
    const action = instance.type && actionOf(instance);
    return action && describe(instance, action);
  });
  return changes.sort((a, b) => b.harm - a.harm || compareText(a.change.id, b.change.id));
}
