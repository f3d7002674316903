import { detachFirst, dropCredentials, leaveInAws } from "../fixes/clear-the-way";
import { avoidReplacement } from "../fixes/survive-replacement";
import { counted, named, verb } from "../model/phrases";
import type { Rule } from "./rule";
import { halfDone, refusedBy, strandedGrants } from "./support/refused";
import { addressesOf } from "./support/wording";

export const deleteConflict: Rule = {
  id: "delete-conflict",

  *check({ world, prediction }) {
    for (const refused of refusedBy(prediction.failures, "DeleteConflict")) {
      const { cause, instances, entities, blockers, certain, credentials } = refused;
      const stranded = strandedGrants(prediction, entities);
      const unseen = entities.reduce(
        (sum, each) => sum + (prediction.unseenHolders.get(each) ?? 0),
        0,
      );
      const inTheWay = blockers.map(({ from, to }) => (entities.includes(to) ? from : to));
      const users = [
        named(inTheWay),
        credentials.length > 0 && `a key or a password (${addressesOf(credentials)})`,
        unseen > 0 && `${counted(unseen, "holder")} that no input shows`,
      ];
      yield {
        cause,
        severity: "high",
        introduced: true,
        certain,
        title: `The apply ${certain ? "stops" : "may stop"} half way: AWS refuses to delete ${named(entities)} while it is in use.`,
        explanation: [
          `${addressesOf(instances)} ${verb(instances, "are", "is")} destroyed while still linked to ${users.filter(Boolean).join(" and ")}.`,
          certain
            ? "Nothing in this apply undoes that first, so AWS answers `DeleteConflict`."
            : "Nothing makes the delete wait until that is undone, so AWS may answer `DeleteConflict`.",
          ...halfDone(stranded),
        ],
        instances,
        grants: [...blockers, ...stranded],
        entities,
        victims: [
          ...blockers.flatMap(({ id }) => prediction.grants.get(id)?.wantedBy ?? []),
          ...credentials,
        ],
        fixes: [
          ...(credentials.length > 0 ? [dropCredentials(credentials)] : []),
          ...(credentials.length === 0 || blockers.length > 0
            ? [detachFirst(prediction, entities, blockers)]
            : []),
          instances[0].after
            ? avoidReplacement(world, instances[0])
            : leaveInAws(world, prediction, instances),
        ],
      };
    }
  },
};
