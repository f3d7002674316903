import { compareText, concatMap, sortedUnique, unique } from "@iam-radius/common";
import type { Report } from "@iam-radius/contract";
import { documentKey } from "@iam-radius/iam";
import { isChanging } from "../model/changes";
import { isAside } from "../model/entity";
import { hashOf } from "../model/hash";
import type { Resource } from "../model/input";
import type { Instance, Stack } from "../model/stack";
import type { Uncertainty } from "../model/uncertainty";
import { isAssumed } from "../model/uncertainty";
import { placeholder, unknownsIn, type Value } from "../model/value";
import type { Analysis } from "../rules/rule";

/** One unanalysed item in the digest. If not `isShown`, an approval holds for this exact plan only. */
type Covered = { line: string; stack: Stack; isShown: boolean };

/** What these run lies elsewhere: a custom resource's code, or that of a function that is invoked. */
const RUNS_OTHER_CODE = /^(?:Custom::|AWS::CloudFormation::CustomResource$|aws_lambda_invocation$)/;

function coverUnanalysed(unanalysed: Uncertainty[]): Covered[] {
  return unanalysed.flatMap(({ argument, stack, instance }) => {
    if (!argument || !stack) return [];
    const { address, name, concern, hash, unknown } = argument;
    const { type = "", actions } = instance?.resource ?? {};
    // Stored approvals hold digests, so the line keeps its empty last field.
    const line = [address, actions, instance?.account.id, name, concern, hash, ""];
    const isKnown = unknown === undefined || unknown === "referenced";
    const isShown = isKnown && !RUNS_OTHER_CODE.test(type);
    return { line: line.join(" "), stack, isShown };
  });
}

/** The names, paths and switches that it sets. Lists and policies count by their grants and statements. */
function plainValuesSetBy({ actions, before, after = {} }: Resource): [string, Value][] {
  const isPlain = (value: Value) =>
    typeof value === "string" ? /^[^{\s]/.test(value) : value === true;
  return Object.entries(after)
    .filter(
      ([name, value]) => isPlain(value) && (actions.includes("create") || value !== before?.[name]),
    )
    .sort(([a], [b]) => compareText(a, b));
}

/** What each resource that takes part in the change is called, and where it is deployed. */
function coverResources({ world, prediction }: Analysis, unanalysed: Uncertainty[]): string[] {
  const involved = new Set([
    ...unanalysed.map(({ instance }) => instance),
    ...concatMap(prediction.grants.values(), ({ fate, causes }) => (fate === "kept" ? [] : causes)),
  ]);
  const rewritten = new Set(
    [...prediction.documents.values()].filter(({ changed }) => changed).map(({ of }) => of),
  );
  const takesPart = (instance: Instance) => {
    const { type, resource, claims } = instance;
    if (involved.has(instance) || resource.actions[0] === "read") return true;
    if (!type || !isChanging(instance)) return false;
    const isPrincipalOrPolicy = type.defines && !isAside(type.defines);
    return (
      resource.importing ??
      (claims.some((claim) => claim.kind === "writes" && rewritten.has(claim.of)) ||
        (isPrincipalOrPolicy && plainValuesSetBy(resource).length > 0))
    );
  };
  const subjects = world.stacks.filter(({ role }) => role === "subject");
  return concatMap(subjects, ({ instances }) => instances.filter(takesPart))
    .map(({ address, resource, account, stack: { input, name, isOneOfMany } }) =>
      JSON.stringify([
        [address, resource.actions, resource.target, plainValuesSetBy(resource)],
        [account.id, input.providers?.[resource.provider ?? ""]?.target, input.environment],
        isOneOfMany || input.assembly ? name : null,
      ]),
    )
    .sort();
}

/** A value that is unknown, or taken to stay as it is, counts by what it refers to. */
function coverUnread({ prediction }: Analysis): Covered[] {
  const moving = [...prediction.grants.values()].filter(({ fate }) => fate !== "kept");
  const causes = new Set(concatMap(moving, (outcome) => outcome.causes));
  const unread = prediction.operations
    .map(({ instance }) => instance)
    .filter((each) => each.unread ?? (isAssumed(each) && !causes.has(each)));
  return unique(unread)
    .filter(isChanging)
    .map(({ address, resource, stack, unread }) => {
      const references = concatMap(unknownsIn(resource.after), ({ $unknown }) => $unknown);
      const line = [address, ...sortedUnique(references.map(placeholder))].join(" ");
      return { line, stack, isShown: unread !== "unshown" };
    });
}

/** The hash that an approval is tied to. A new plan of the same change keeps it, if nothing is hidden. */
export function digestOf(report: Report, analysis: Analysis, uncertainties: Uncertainty[]) {
  const unanalysed = uncertainties.filter(({ argument }) => argument);
  const edges = report.edges.filter(({ fate, flaps }) => fate !== "kept" || flaps);
  const documents = [...analysis.prediction.documents.values()].filter(({ changed }) => changed);
  const covered = [...coverUnanalysed(unanalysed), ...coverUnread(analysis)];
  const stamps = covered.flatMap(({ isShown, stack }) =>
    isShown || stack.input.derived?.from === "source" ? [] : (stack.input.stamp ?? []),
  );
  const lines = [
    `${report.mode} ${report.verdict} ${report.apply}`,
    ...edges.map(({ id, fate, flaps }) => `${id} ${fate} ${flaps}`),
    ...documents
      .map(({ of, after }) => `${of.id} ${after?.state} ${after && documentKey(after)}`)
      .sort(),
    ...report.findings.map(({ id, severity }) => `${id} ${severity}`),
    ...covered.map(({ line }) => line),
    ...coverResources(analysis, unanalysed),
    ...unique(stamps),
    // A real plan may do more than one that is derived, so it needs an approval of its own.
    ...analysis.world.stacks.flatMap(({ input: { derived, problems = [], stamp } }) =>
      derived
        ? `derived ${derived.symbols} ${derived.context} ${problems.some(({ blocks }) => blocks) ? stamp : ""}`
        : [],
    ),
    // The actions follow from the grants and documents above; who is reached may not.
    ...report.impact.map(({ principals, account }) => `${principals.join()} ${account}`).sort(),
  ];
  return { digest: hashOf(lines.join("\n")), isForOnePlan: stamps.length > 0 };
}
