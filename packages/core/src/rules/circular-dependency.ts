import { code, listed, unique } from "@iam-radius/common";
import { cutCycle } from "../fixes/cut-cycle";
import { shortestWay } from "../model/cycles";
import type { Rule } from "./rule";

export const circularDependency: Rule = {
  id: "circular-dependency",

  *check({ prediction }) {
    for (const { stack, cycle, edges } of prediction.cycles) {
      const members = unique(cycle.links.map(({ from }) => from));
      const way = shortestWay(cycle.links, members[0] ?? "") ?? [];
      const others = cycle.links.filter(
        ({ from, to }) => !way.some((link) => link.from === from && link.to === to),
      );
      const waits = members.length === 1 ? "waits for itself" : "wait for each other";
      yield {
        cause: members.toSorted().join(),
        severity: "high",
        introduced: true,
        certain: true,
        title: `CloudFormation refuses this template: ${listed(members)} ${waits}.`,
        explanation: [...way, ...others.slice(0, 4)].map(
          ({ from, to, property, line }) =>
            `${code(from)} waits for ${code(to)}, through ${code(property)} at line ${line}.`,
        ),
        instances: members.flatMap(
          (member) => stack.instances.find(({ address }) => address === member) ?? [],
        ),
        grants: edges.map(({ grant }) => grant),
        apply: "fails",
        fixes: [cutCycle(cycle)],
      };
    }
  },
};
