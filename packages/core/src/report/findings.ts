import {
  compareText,
  isDefined,
  isSevere,
  SEVERITIES,
  sortedUnique,
  unique,
} from "@iam-radius/common";
import type { Finding } from "@iam-radius/contract";
import { describeFinding } from "@iam-radius/views/findings";
import { withPatches } from "../fixes/patch";
import { writeRemediation } from "../fixes/remediations";
import { withoutStacks } from "../fixes/site";
import { excludeEachOther } from "../model/conditions";
import { sortedIds } from "../model/entity";
import { shortHashOf } from "../model/hash";
import type { Stack, World } from "../model/stack";
import { RULES, type Checked } from "../rules";
import { allEdges, type Analysis, type Draft, type Rule } from "../rules/rule";
import { explainErrors } from "../rules/support/reported-errors";

/** Where no resource is to blame, a finding belongs to the stacks that manage what it is about. */
function stacksAtFault({ instances, entities = [], victims = [] }: Draft): Stack[] {
  const definers = entities.flatMap(
    ({ definedBy, holder }) => definedBy ?? holder?.definedBy ?? [],
  );
  const candidates = [instances, definers, victims].map((some) =>
    unique(some.map(({ stack }) => stack)).filter(({ kind }) => kind !== "snapshot"),
  );
  return candidates.find((stacks) => stacks.length > 0) ?? [];
}

function toFinding(rule: Rule, draft: Draft, world: World, edges: Set<string>): Finding {
  const { certain, instances, grants = [], entities = [], fixes = [] } = draft;
  const introduced = world.mode !== "audit" && draft.introduced;
  const facts = { certain, introduced, instances, grants, entities };
  const text = describeFinding(rule.id, draft.data, facts);
  const isExisting = world.mode !== "audit" && !introduced;
  const written = instances.filter(({ stack }) => stack.kind !== "snapshot");
  const involved = [...written, ...(draft.victims ?? [])].map(({ stack }) => stack);
  const [lead] = involved;
  const others = involved.filter(
    (stack) => stack.kind !== "snapshot" && (stack.role === "context" || stack !== lead),
  );

  return {
    id: `${rule.id}-${shortHashOf(withoutStacks(draft.cause))}`,
    rule: rule.id,
    severity: isExisting && isSevere(draft) ? "medium" : draft.severity,
    introduced,
    certain,
    ...(draft.guardrail && {
      guardrail: draft.guardrail.name,
      binding: draft.guardrail.source === "workspace",
    }),
    title: text.title,
    explanation: text.explanation,
    addresses: unique(written.map(({ address }) => address)),
    edges: sortedIds(grants).filter((id) => edges.has(id)),
    nodes: sortedIds(entities),
    path: draft.path,
    breaks: text.breaks,
    stack: world.stacks.length > 1 ? stacksAtFault(draft)[0]?.name : undefined,
    stacks: sortedUnique(others.map(({ name }) => name)),
    at: written.map(({ resource }) => resource.at).find(isDefined),
    fixes: [...fixes, ...text.fixes]
      .flatMap((each) =>
        "details" in each ? writeRemediation(each, lead?.tool.language ?? "hcl") : each,
      )
      .map((fix) => withPatches(fix, instances)),
  };
}

/** Every finding, the worst first. */
export function checkRules(analysis: Analysis): Checked[] {
  const edges = new Set(allEdges(analysis).map(({ grant }) => grant.id));
  const byId = new Map<string, Checked & { rank: number }>();
  for (const [place, rule] of RULES.entries()) {
    for (const draft of [...rule.check(analysis), ...explainErrors(rule, analysis)]) {
      if (rule.isAboutConflict && excludeEachOther(draft.instances)) continue;
      const finding = toFinding(rule, draft, analysis.world, edges);
      const rank = draft.isInferred ? RULES.length + place : place;
      const stacks = stacksAtFault(draft);
      // Dev and prod have the same addresses, and each has a finding of its own.
      const [lead] = stacks;
      const namesake = byId.get(finding.id);
      if (namesake && lead?.isOneOfMany && !namesake.stacks.includes(lead))
        finding.id = `${rule.id}-${shortHashOf(`${lead.name} ${withoutStacks(draft.cause)}`)}`;
      if (!byId.has(finding.id)) byId.set(finding.id, { finding, draft, stacks, rank });
    }
  }
  return [...byId.values()].sort(
    ({ finding: a, rank: aRank }, { finding: b, rank: bRank }) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      Number(b.introduced) - Number(a.introduced) ||
      aRank - bRank ||
      b.edges.length - a.edges.length ||
      compareText(a.id, b.id),
  );
}
