import { groupBy } from "../model/collections";
import type { Link } from "../model/cycle";
import { grantOf, type Grant } from "../model/grant";
import type { Stack, World } from "../model/stack";
import { standing, type Outcomes } from "./outcomes";

/** The edges of a cycle's links. A resource that is no entity becomes a node of its own. */
export function dependencyGrants(
  { directory }: World,
  stack: Stack,
  links: Link[],
): Map<Link, Grant> {
  const instances = groupBy(
    stack.instances.filter(({ resource }) => resource.actions.join() !== "delete"),
    ({ address }) => address,
  );
  const nodeOf = (address: string) => {
    const [instance] = instances.get(address) ?? [];
    if (!instance) return undefined;
    if (instance.type?.defines && instance.after) return instance.after.self;
    return Object.assign(directory.addressed("resource", instance), {
      noun: instance.resource.type,
    });
  };
  return new Map(
    links.flatMap((link) => {
      const [from, to] = [nodeOf(link.from), nodeOf(link.to)];
      return from && to ? [[link, grantOf("dependency", from, to)]] : [];
    }),
  );
}

/** Draws each cycle, with the property and line that make each link. */
export function addTemplateCycles(world: World, { grants, entities }: Outcomes): void {
  for (const stack of world.stacks.filter(({ role }) => role === "subject")) {
    const links = stack.input.cycles?.flatMap((cycle) => cycle.links) ?? [];
    if (links.length === 0) continue;
    for (const [{ property, line }, grant] of [
      ...dependencyGrants(world, stack, links),
    ].reverse()) {
      for (const end of [grant.from, grant.to])
        if (!entities.has(end)) entities.set(end, standing(end));
      const note = `${property.replace(/^Properties\.(\w+).*/, "$1")}, line ${line}`;
      const unchanged = {
        before: true,
        after: "present",
        fate: "kept",
        flaps: false,
        certain: true,
      } as const;
      grants.set(grant.id, { grant, ...unchanged, effects: [], causes: [], wantedBy: [], note });
    }
  }
}
