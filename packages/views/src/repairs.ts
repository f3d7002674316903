import { z } from "zod";
import { defineView } from "./view";

/** Every fix that edits one file, the worst finding's first, for a download that makes several. */
export const repairs = defineView(z.object({ file: z.string() }), ({ findings }, { file }) =>
  findings.flatMap(({ id, title: problem, addresses, accepted, fixes }) =>
    fixes.flatMap(({ title, steps, gap, patches = [] }, position) => {
      if (!patches.some((patch) => patch.file === file)) return [];
      // Half a fix can be an outage, so none comes along that needs another file or a command.
      const isWhole = patches.length === 1 && !steps.some(({ shell }) => shell);
      const mayComeAlong = position === 0 && isWhole && gap !== "unproven" && !accepted;
      return [{ id, problem, title, addresses, patches, mayComeAlong }];
    }),
  ),
);
