import { code, unique } from "@iam-radius/common";
import type { Fix, FixStep } from "@iam-radius/contract";
import { hclString } from "../model/address";
import type { PolicyDocument } from "../model/policy-document";
import type { Instance } from "../model/stack";
import { statementKey } from "../policy/meaning";
import { dialectOf, inEitherForm, withSteps } from "./dialect";
import { blockName, policyExpression } from "./hcl";
import { blockList, deleteBlocks, inItsStack, remoteModuleOf, siblingsOf } from "./site";
import { forget, isInState } from "./state-steps";

/** Picks the duplicate to drop. Best is a mere attachment or policy writer, in this stack, editable, new. */
function spareOf(instances: Instance[]): Instance | undefined {
  const ease = (each: Instance) =>
    (each.type?.defines ? 0 : 8) +
    (each.stack.role === "subject" ? 4 : 0) +
    (remoteModuleOf(each) ? 0 : 2) +
    (isInState(each) ? 0 : 1);
  return instances.toSorted((a, b) => ease(a) - ease(b)).at(-1);
}

function giveUp(spare: Instance, title: string, first: FixStep[], isExact: boolean): Fix {
  const isAlone = siblingsOf(spare).length === 1 && !remoteModuleOf(spare) && !spare.type?.defines;
  const dropping = isAlone
    ? deleteBlocks([spare])
    : { text: `Change the code so that it no longer makes ${code(spare.address)}.` };
  const before = [...inItsStack(spare), ...first, dropping];
  const head = { title, gap: isAlone && isExact ? ("none" as const) : ("unproven" as const) };
  const next = { text: `The next plan should neither add nor destroy ${code(spare.address)}.` };
  if (!isInState(spare)) return { ...head, steps: [...before, next] };
  const dialect = dialectOf(spare);
  return inEitherForm(
    dialect,
    head,
    withSteps(forget(dialect, [spare], [], isAlone), before, [next]),
  );
}

export function keepOneOwner(instances: Instance[]): Fix[] {
  const spare = spareOf(instances);
  const isSingle = spare?.claims.every(
    ({ kind }, at) => kind === "writes" || (kind === "holds" && at === 0),
  );
  return spare ? [giveUp(spare, "Keep one, and forget the other", [], isSingle === true)] : [];
}

function documentOf({ claims }: Instance): PolicyDocument | undefined {
  return claims.findLast((claim) => claim.kind === "writes")?.document;
}

function mergedDocument(instances: Instance[]): PolicyDocument | undefined {
  const documents = instances.map(documentOf);
  if (!documents.every((document) => document?.state === "known")) return undefined;
  const all = documents.flatMap((document) => document?.statements ?? []);
  const statements = [...new Map(all.map((each) => [statementKey(each), each])).values()];
  const isSidUnique = unique(statements.map(({ sid }) => sid)).length === statements.length;
  return {
    state: "known",
    statements: statements.map((each) => (isSidUnique ? each : { ...each, sid: undefined })),
  };
}

export function mergeDocuments(instances: Instance[]): Fix[] {
  const spare = spareOf(instances);
  const kept = instances.find((instance) => instance !== spare);
  if (!spare || !kept) return [];
  const argument = ["policy", "access_policies", "inline_policy"].find((name) =>
    kept.after?.text(name),
  );
  const policy = policyExpression(mergedDocument(instances));
  const isExact =
    !!argument &&
    !!policy &&
    instances.length === 2 &&
    siblingsOf(kept).length === 1 &&
    kept.stack === spare.stack;
  const step: FixStep = isExact
    ? {
        text: `Put the statements of both into ${blockList([kept])}:`,
        hcl: `${argument} = ${policy}`,
        edit: { kind: "set-argument", block: kept.block, argument },
      }
    : {
        text: `Put the statements of both into ${code(kept.address)}; \`source_policy_documents\` joins documents.`,
      };
  return [giveUp(spare, "Merge the two documents", [step], isExact)];
}

export function renameInlinePolicy(instances: Instance[]): Fix[] {
  const spare = spareOf(instances);
  if (!spare || spare.type?.defines || remoteModuleOf(spare) || siblingsOf(spare).length > 1)
    return [];
  const name = `${spare.after?.text("name") ?? "policy"}-${blockName(spare)}`;
  const rename: FixStep = {
    text: `In ${blockList([spare])}, set:`,
    hcl: `name = ${hclString(name)}`,
    edit: { kind: "set-argument", block: spare.block, argument: "name" },
  };
  const head = { title: "Give one of them its own name", gap: "none" as const };
  const next = { text: "The next plan should add one inline policy and destroy none." };
  const steps = [...inItsStack(spare), rename];
  if (!isInState(spare)) return [{ ...head, steps: [...steps, next] }];
  // A new name replaces the resource, and its destroy would delete the document that stays.
  const { commands } = forget(dialectOf(spare), [spare], []);
  return [{ ...head, steps: [...steps, ...commands, next] }];
}
