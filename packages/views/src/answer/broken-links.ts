import { concatMap } from "@iam-radius/common";
import type { Context, Entry } from "./entry";

/** Above any gain or loss of a permission, which is only the cause. */
const WEIGHT = 10_000;

/** One entry for each link that worked before the change, and stops. */
export function brokenLinkEntries({ report, names }: Context): Entry[] {
  return concatMap(report.findings, ({ breaks, certain, stack }) =>
    breaks
      ?.filter(({ isNew }) => !isNew)
      .map(({ node, noun, name, activity, target }): Entry => {
        const what = names.inText(target ? `${activity} ${target}` : activity);
        const [one, many] = certain ? ["stops", "stop"] : ["may stop", "may stop"];
        const text = `${one} ${what}`;
        return {
          subject: { id: node, noun, name: names.inText(name) },
          phrase: {
            sign: "lost",
            text: () => text,
            full: text,
            predicate: () => [text, `${many} ${what}`],
            weight: WEIGHT,
          },
          stack,
        };
      }),
  );
}
