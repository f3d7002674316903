// Calls that AWS refuses for what they say, in whichever order they are made.
import { append, cached, code, isMasked, itemsOf, solePlaceholder } from "@iam-radius/common";
import type { NodeKind } from "@iam-radius/contract";
import type { Grammar, PolicyDocument } from "@iam-radius/iam";
import { faultsOf, lastSegment, parseArn, trustsService, type Fault } from "@iam-radius/iam";
import { withoutKeys } from "../model/address";
import { displayName, type Entity } from "../model/entity";
import { traitsOf } from "../model/entity-types";
import type { Grant } from "../model/grant";
import type { Failure } from "../model/prediction";
import type { Instance } from "../model/stack";
import { isUnknown, type Unknown } from "../model/value";
import type { Call, Ledger } from "./ledger";
import { isEarlier } from "./presence";

export type Refusal = Pick<Failure, "error" | "certain" | "entity" | "problems" | "credentials"> & {
  blockers?: Grant[];
};

/** The path of an AWS managed policy, or `undefined` for a name that the built-in data lacks. */
export type ManagedPaths = (name: string) => string | undefined;

/** What AWS refuses in a policy document of this entity. */
export function faultsIn(of: Entity, document: PolicyDocument): Fault[] {
  const byKind: Partial<Record<NodeKind, Grammar>> = {
    role: "trust",
    policy: "managed",
    "inline-policy": "inline",
  };
  const grammar = byKind[of.kind] ?? traitsOf(of).grammar ?? "resource";
  const partition = of.account?.showsPartition && of.account.partition;
  const name = grammar === "bucket" ? of.name : undefined;
  const known = cached(checked, document, () => new Map<string, Fault[]>());
  return cached(known, `${grammar} ${partition} ${name}`, () =>
    faultsOf(document, grammar, { partition, name }),
  );
}

const checked = new WeakMap<PolicyDocument, Map<string, Fault[]>>();

export function inWords({ problem, statement }: Fault): string {
  return statement ? `in statement ${statement.index + 1}, ${problem}` : problem;
}

function malformed(ledger: Ledger, of: Entity, document: PolicyDocument): Refusal | undefined {
  const found = faultsIn(of, document);
  if (found.length === 0) return undefined;
  // Ignore faults that the current document has too: AWS has evidently accepted them.
  const old = ledger.awsState.documents.get(of);
  const accepted = new Set(
    old?.problem ? [] : old && faultsIn(of, old).map(({ problem }) => problem),
  );
  const faults = found.filter(({ problem }) => !accepted.has(problem));
  if (faults.length === 0) return undefined;
  const certain = faults.some((fault) => fault.certain);
  return { error: "MalformedPolicy", certain, entity: of, problems: faults.map(inWords) };
}

type Passed = { argument: string; value: string | Unknown };

/** The ARNs among a resource's arguments, by the name or the address that they point to. */
type ArnsPassed = Map<string, Passed[]>;

function arnsPassedBy({ resource: { after = {} } }: Instance): ArnsPassed {
  const passed: ArnsPassed = new Map();
  for (const argument in after) {
    const given = after[argument];
    if (argument === "arn" || given === undefined) continue;
    for (const value of itemsOf(given)) {
      if (typeof value === "string" && value.startsWith("arn:"))
        append(passed, lastSegment(value).toLowerCase(), { argument, value });
      const [only, other] = isUnknown(value) && !/polic/i.test(argument) ? value.$unknown : [];
      if (isUnknown(value) && only && !other && /^arn$/i.test(only.attribute ?? ""))
        append(passed, withoutKeys(only.address), { argument, value });
    }
  }
  return passed;
}

/** IAM's calls take a principal by its name. */
function arnForName(
  instance: Instance,
  passed: ArnsPassed,
  principal: Entity,
): Refusal | undefined {
  if (!["role", "user", "group"].includes(principal.kind) || principal.definedBy === instance)
    return undefined;
  if (passed.size === 0) return undefined;
  const isMeant = ({ value }: Passed) =>
    typeof value === "string"
      ? parseArn(value)?.resource.startsWith(`${principal.kind}/`)
      : !value.opaque && (value.text === undefined || solePlaceholder(value.text) !== undefined);
  const found = [principal.name?.toLowerCase(), principal.definedBy?.block]
    .flatMap((key) => passed.get(key ?? "") ?? [])
    .find(isMeant);
  if (!found) return undefined;
  // A plan shows what an expression refers to, and not whether it cuts the name out of the ARN.
  const certain = typeof found.value === "string" || found.value.text !== undefined;
  const problem = `${code(found.argument)} takes the name of ${displayName(principal)}, and ${certain ? "is given" : "refers to"} its ARN`;
  return { error: "InvalidArgument", certain, entity: principal, problems: [problem] };
}

/** A policy is found by its whole ARN, with its path. */
function wrongPath(passed: ArnsPassed, policy: Entity, paths: ManagedPaths): Refusal | undefined {
  const { kind, name, account, arn, definedBy } = policy;
  if (kind !== "policy" || !name) return undefined;
  const pathIn = (text = "") => /:policy(\/(?:.*\/)?)[^/]+$/.exec(text)?.[1];
  const isMoving =
    definedBy?.before?.raw("path") !== definedBy?.after?.raw("path") && definedBy?.before;
  const isShown =
    definedBy &&
    !isMoving &&
    !definedBy.stack.tool.comparesCode &&
    definedBy.stack.kind !== "source";
  const path = account?.id === "aws" ? paths(name) : isShown ? pathIn(arn) : undefined;
  for (const { argument, value } of path ? (passed.get(name.toLowerCase()) ?? []) : []) {
    const given =
      typeof value === "string" && parseArn(value)?.account === account?.id && pathIn(value);
    if (!given || given.toLowerCase() === path?.toLowerCase() || isMasked(given)) continue;
    const right = `arn:${account?.partition}:iam::${account?.id}:policy${path}${name}`;
    const problem = `${code(argument)} names ${name} under the path ${code(given)}, and its ARN is ${code(right)}`;
    return { error: "InvalidArgument", certain: true, entity: policy, problems: [problem] };
  }
  return undefined;
}

/** Lambda checks that it can assume the role when a function is created or given another role. */
function cannotAssume(ledger: Ledger, call: Call, role: Entity): Refusal | undefined {
  const assumes = call.operation.instance.type?.assumes;
  if (!assumes?.checked) return undefined;
  const writes = ledger.documents.get(role)?.filter(({ adds }) => adds) ?? [];
  const written = writes.map(({ step }) => (step.kind === "write" ? step.document : undefined));
  const old = ledger.awsState.documents.get(role);
  const shutsOut = (document?: PolicyDocument) =>
    trustsService(document, assumes.service) === false;
  if (!(written.length > 0 ? written : [old]).every(shutsOut)) return undefined;
  const certain =
    !old || shutsOut(old) || writes.some((write) => isEarlier(ledger.order, write, call));
  return { error: "CannotAssume", certain, entity: role };
}

export function invalidCalls(ledger: Ledger, paths: ManagedPaths): Map<Call, Refusal> {
  // The calls of one operation follow each other, so only the last resource's ARNs are kept.
  let last: { instance: Instance; passed: ArnsPassed } | undefined;
  const refusalOf = (call: Call): Refusal | undefined => {
    const { step, operation } = call;
    const { instance, kind } = operation;
    if (step.kind === "write" && step.document && kind !== "destroy")
      return malformed(ledger, step.of, step.document);
    if (step.kind !== "put") return undefined;
    const { from, to, kind: grantKind } = step.grant;
    if (grantKind === "runs-as") return cannotAssume(ledger, call, to);
    if (last?.instance !== instance) last = { instance, passed: arnsPassedBy(instance) };
    const { passed } = last;
    return (
      arnForName(instance, passed, from) ??
      arnForName(instance, passed, to) ??
      wrongPath(passed, to, paths)
    );
  };
  const invalid = new Map<Call, Refusal>();
  for (const call of ledger.calls) {
    const refusal = refusalOf(call);
    if (refusal) invalid.set(call, refusal);
  }
  return invalid;
}
