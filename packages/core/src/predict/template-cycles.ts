import type { Link } from "../model/cycle";
import { groupBy } from "@iam-radius/common";
import { grantOf } from "../model/grant";
import type { Prediction } from "../model/prediction";
import type { Stack, World } from "../model/stack";
import { between } from "../resources/grants";
import { untouched } from "./outcomes";

function cyclesOf({ directory }: World, stack: Stack): Prediction["cycles"] {
  const staying = stack.instances.filter(({ resource }) => resource.actions.join() !== "delete");
  const instances = groupBy(staying, ({ address }) => address);
  // A resource that defines no entity becomes a node of its own.
  const nodeOf = (address: string) => {
    const [instance] = instances.get(address) ?? [];
    if (instance?.type?.defines && instance.after) return instance.after.self;
    return (
      instance &&
      Object.assign(directory.addressed("resource", instance), { noun: instance.resource.type })
    );
  };
  const edgeOf = ([{ from, to, property, line }]: [Link, ...Link[]]) =>
    between(nodeOf(from), nodeOf(to), (start, end) => grantOf("dependency", start, end)).map(
      (grant) => ({
        ...untouched(grant),
        note: `${property.replace(/^Properties\.(\w+).*/, "$1")}, line ${line}`,
      }),
    );
  return (stack.input.cycles ?? []).map((cycle) => {
    const byEnds = groupBy(cycle.links, ({ from, to }) => `${from} ${to}`);
    return { stack, cycle, edges: [...byEnds.values()].flatMap(edgeOf) };
  });
}

/** The reader finds the cycles, since only it has the template's text, which their repair needs. */
export function templateCycles(world: World): Prediction["cycles"] {
  return world.stacks
    .filter(({ role, input }) => role === "subject" && input.cycles)
    .flatMap((stack) => cyclesOf(world, stack));
}
