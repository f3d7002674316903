import { z } from "zod";
import { sampleOf } from "./page";
import { findingRow } from "./rows";
import { defineView } from "./view";

/** How the findings differ from those of the revision before. The first revision has none before it. */
export const revision = defineView(z.object({}), (report, _query, { previous }) => {
  if (!previous) return null;
  const before = new Set(previous.findings.map(({ id }) => id));
  const now = new Set(report.findings.map(({ id }) => id));
  const added = [...now].filter((id) => !before.has(id));
  return {
    added,
    unchanged: now.size - added.length,
    fixed: sampleOf(
      previous.findings.filter(({ id }) => !now.has(id)),
      findingRow,
    ),
    isSameAccessChange: previous.digest === report.digest,
  };
});
