import { groupBy, isDefined, reachable, senseOf } from "@iam-radius/common";
import { lastSegment } from "@iam-radius/iam";
import { entityOf } from "../access/links/ends";
import { LinkFinder } from "../access/links/find-links";
import { isArnOf } from "../access/usage/history";
import { withoutKeys } from "../model/address";
import type { Entity } from "../model/entity";
import type { Input, Resource } from "../model/input";
import type { Claim, ObservedState } from "../model/resource-type";
import type { Instance, World } from "../model/stack";
import { Scrubber } from "./scrubber";

export type Bounds = {
  /** Every entity that the inputs name. */
  named: Entity[];
  /** The ids of what the change touches or needs. */
  needed: Set<string>;
  /** The ids of what the uploaded files name anyway. */
  known: Set<string>;
};

/**
 * A published stack without what no review keeps: its lineage, the resources of which nothing is
 * analysed, and the dependencies on those.
 */
export function withoutUnanalysed(input: Input): Input {
  const analysed = input.resources.filter(({ before }) => before);
  const blocks = new Set(analysed.map(({ address }) => withoutKeys(address)));
  const { providers: all = {} } = input;
  const used = reachable(analysed.map(({ provider }) => provider).filter(isDefined), (key) =>
    [all[key]?.signsInAs].filter(isDefined),
  );
  const providers = Object.entries(all)
    .filter(([key]) => used.has(key))
    .map(
      ([key, { account, partition, signsInAs }]) =>
        [key, { account, partition, signsInAs }] as const,
    );
  const resources = analysed.map((resource) => {
    const dependencies = resource.dependedOn ?? resource.dependsOn;
    return bare(
      resource,
      dependencies.filter((block) => blocks.has(block)),
    );
  });
  return { ...partOf(input, Object.fromEntries(providers), resources), usage: input.usage };
}

function partOf(input: Input, providers: Input["providers"], resources: Resource[]): Input {
  const { version, label, kind, format, complete, tool, stack, published } = input;
  return { version, label, kind, format, complete, tool, stack, published, providers, resources };
}

/**
 * Keeps only what the change touches of other stacks, since anyone with the review link can read it.
 * `isWhole` says that nothing had to be left out or hidden.
 */
export function sliceOf(
  world: World,
  { named, needed, known }: Bounds,
): { slice: Input[]; isWhole: boolean } {
  const isShown = ({ id }: Entity) => needed.has(id) || known.has(id);
  const scrubber = new Scrubber(named, isShown);
  const links = new LinkFinder(world);
  const stacks = world.stacks.filter(({ input }) => input.published);

  const parts = stacks.map(({ input, kind, instances }) => {
    // An entity that a snapshot lacks counts as deleted, so its slice also keeps what the upload names.
    const isWanted = kind === "snapshot" ? isShown : ({ id }: Entity) => needed.has(id);
    const kept = instances.filter(
      (instance) =>
        concerns(instance, isWanted) || (!instance.type && linksWanted(links, instance, isWanted)),
    );
    const providers = Object.fromEntries(
      kept.map(({ resource, account }) => [
        resource.provider ?? "",
        { account: account.id, partition: account.partition },
      ]),
    );
    // Dependencies would reveal other resources.
    const resources = kept.map(({ resource }) =>
      bare(resource, [], scrubber.scrub(resource.before ?? {})),
    );
    return partOf(input, providers, resources);
  });
  const keepsAll = parts.every(
    ({ resources }, at) =>
      resources.length > 0 && resources.length === stacks[at]?.instances.length,
  );
  return {
    slice: parts.filter(({ resources }) => resources.length > 0),
    isWhole: keepsAll && !scrubber.hasHiddenAny,
  };
}

/** The published evidence of use, for the principals that the change touches. */
export function usageOf(inputs: Input[], { directory }: World, needed: Set<string>): Input[] {
  const touched = [...directory.all].filter(
    ({ id, kind }) => needed.has(id) && (kind === "role" || kind === "user"),
  );
  const byName = groupBy(touched, ({ name }) => name?.toLowerCase());
  const isNeeded = (arn: string) =>
    byName.get(lastSegment(arn).toLowerCase())?.some((entity) => isArnOf(arn, entity));
  return inputs.flatMap(({ version, label, format, stack, published, kind, usage }): Input[] => {
    if (!published || !usage) return [];
    const uses = usage.uses.filter(({ principal }) => isNeeded(principal));
    const coverage = usage.coverage.filter((span) =>
      touched.some(({ account }) => account?.id === span.account),
    );
    if (uses.length + coverage.length === 0) return [];
    const own = {
      label: kind === "evidence" ? label : `${label} (use)`,
      usage: { uses, coverage },
    };
    return [
      {
        version,
        ...own,
        kind: "evidence",
        format,
        complete: true,
        stack,
        published,
        resources: [],
      },
    ];
  });
}

/** A resource such as an event source mapping is kept with the resources that it links. */
function linksWanted(links: LinkFinder, instance: Instance, isWanted: (entity: Entity) => boolean) {
  return links.of(instance, "before").some(({ subject, target }) => {
    const ends = [subject, target].flatMap((end) => entityOf(end?.instance, "before") ?? []);
    return ends.length > 0 && ends.every(isWanted);
  });
}

function concerns(
  { type, before, claims }: Instance,
  isWanted: (entity: Entity) => boolean,
): boolean {
  if (type?.defines && before) return isWanted(before.self);
  const subjectsOf = (claim: Claim): Entity[] => {
    if (claim.kind === "holds")
      return senseOf(claim.grant) === "sets"
        ? [claim.grant.from]
        : [claim.grant.from, claim.grant.to];
    return [claim.kind === "owns" ? claim.scope.anchor : claim.of];
  };
  const isTelling = (observed: ObservedState) =>
    observed.kind === "credential"
      ? isWanted(observed.of)
      : observed.kind === "lists" && isWanted(observed.scope.anchor);
  return (
    claims.some((claim) => subjectsOf(claim).every(isWanted)) ||
    (!!before && !!type?.observedStates?.(before).some(isTelling))
  );
}

/** Drops `attachment_count` too, which does not add up in a part of the workspace. */
function bare(resource: Resource, dependsOn: string[], values = resource.before ?? {}): Resource {
  const { address, type, provider, deposed, actions, configured, ignored, unrefreshed } = resource;
  const before = { ...values };
  delete before.attachment_count;
  return {
    address,
    type,
    provider,
    deposed,
    actions,
    configured,
    ignored,
    unrefreshed,
    before,
    dependsOn,
  };
}
