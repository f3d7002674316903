import type { Fix } from "@iam-radius/contract";
import { detachFirst, importExisting } from "../../fixes/clear-the-way";

import { compareArnsScript } from "../../fixes/principal-fixes";
import { command } from "../../fixes/shell";
import { blocksOf, causeOf } from "../../fixes/site";
import { withoutKeys } from "../../model/address";
import { unique } from "../../model/collections";
import type { ApplyError } from "../../model/input";
import { code, listed } from "../../model/phrases";
import type { Instance, Stack } from "../../model/stack";
import type { Analysis, Draft, Rule } from "../rule";

/** An error that was pasted, and the resource that it blames if the input has it. */
type Pasted = { error: ApplyError; stack: Stack; blamed?: Instance; analysis: Analysis };

type Explained = Pick<Draft, "title" | "explanation" | "fixes">;

function blamedIn(stack: Stack, { address }: ApplyError): Instance | undefined {
  if (!address) return undefined;
  const exact = stack.instances.find((instance) => instance.address === address);
  const block = [...blocksOf(stack).keys()].find((name) =>
    `.${name}`.endsWith(`.${withoutKeys(address)}`),
  );
  return exact ?? blocksOf(stack).get(block ?? "")?.[0];
}

/** A rule's second source: what AWS has already said. Where the prediction shows the cause, that leads. */
function fromError(
  id: string,
  kind: ApplyError["kind"],
  explain: (pasted: Pasted) => Explained | undefined,
): Rule {
  return {
    id,
    *check(analysis) {
      for (const stack of analysis.world.stacks) {
        for (const error of stack.input.errors?.filter((each) => each.kind === kind) ?? []) {
          const blamed = blamedIn(stack, error);
          const isPredicted = analysis.prediction.failures.some(
            ({ operation, certain }) => certain && operation.instance === blamed,
          );
          const explained = isPredicted ? undefined : explain({ error, stack, blamed, analysis });
          if (!explained) continue;
          yield {
            cause: blamed ? causeOf(blamed) : `${kind} ${error.address ?? error.subject ?? ""}`,
            severity: "high",
            introduced: true,
            certain: false,
            instances: blamed ? [blamed] : [],
            grants: [],
            stopsApply: true,
            ...explained,
          };
        }
      }
    },
  };
}

function nameOf({ error, blamed }: Pasted, fallback: string): string {
  const address = blamed?.address ?? error.address;
  return address ? code(address) : fallback;
}

function newPrincipals({ stack }: Pasted): Instance[] {
  return stack.instances.filter(
    ({ resource }) =>
      /^aws_iam_(?:role|user|service_linked_role)$/.test(resource.type) &&
      resource.actions.includes("create"),
  );
}

function principalsNamed({ error, blamed }: Pasted): string[] {
  if (error.subject) return [error.subject];
  const documents = ["policy", "assume_role_policy"].map((name) => blamed?.after?.document(name));
  const principals = documents
    .flatMap((document) => document?.statements ?? [])
    .flatMap((statement) => statement.principals?.values ?? []);
  return unique(
    principals.map(({ value }) => value).filter((value) => /^arn:.*:(?:role|user)\//.test(value)),
  );
}

function advice(title: string, ...steps: Fix["steps"]): Fix {
  return { title, gap: "unproven", steps };
}

const missingPrincipal = fromError("principal-missing", "invalid-principal", (pasted) => {
  if (newPrincipals(pasted).length > 0) return undefined;
  const arns = principalsNamed(pasted);
  const shell = compareArnsScript(arns);
  return {
    title: `${nameOf(pasted, "A policy")} most likely names a principal that does not exist.`,
    explanation: [
      "AWS refused the policy for an invalid principal. No role or user is being created in what was given, so this is no delay, and waiting is unlikely to help.",
      "The order of the principals, or one named twice, is never the cause. A deleted role, a slip in a name and a missing path are.",
      ...(arns.length > 0 ? [`It names ${listed(arns.map(code), 6)}.`] : []),
      "An account snapshot (`aws iam get-account-authorization-details`) beside the plan would show which one it is.",
    ],
    fixes: [
      advice(
        "Name a principal that exists",
        shell
          ? { text: "Compare each ARN, path included, with the real one:", shell }
          : {
              text: "Compare each ARN, path included, with what `aws iam get-role` or `aws iam get-user` prints for its name.",
            },
        { text: "Correct it, take it out, or create the principal first." },
        { text: "The next plan should name only principals that exist, or that it makes first." },
      ),
    ],
  };
});

const principalNotReady = fromError("principal-not-ready", "invalid-principal", (pasted) => {
  const created = newPrincipals(pasted).map(({ address }) => code(address));
  if (created.length === 0) return undefined;
  return {
    title: `${nameOf(pasted, "A policy")} was most likely written before AWS knew of ${listed(created)}.`,
    explanation: [
      "AWS refused the policy for an invalid principal, and the same apply creates one. Other services see a new principal only after some seconds.",
      "If a second apply fails too, it is no delay: one of the principals does not exist.",
    ],
    fixes: [
      advice(
        "Wait for the new principal",
        {
          text: "Name it by a reference to its `arn` and not as text, and make the policy depend on a `time_sleep` that depends on it.",
        },
        { text: "The next plan should add the `time_sleep` and write the policy again." },
      ),
    ],
  };
});

const deleteConflict = fromError("delete-conflict", "delete-conflict", (pasted) => {
  const { blamed, error, analysis } = pasted;
  const entity = blamed?.type?.defines && blamed.before?.self;
  const fix = detachFirst(analysis.prediction, entity ? [entity] : [], []);
  const lookUp = {
    text: "Find what is left on it, with `aws iam list-entities-for-policy` for a policy or `aws iam list-attached-role-policies` and its kin for a role, user or group. Move its users off it, then detach it.",
  };
  return {
    title: `AWS refused to delete ${error.subject ?? nameOf(pasted, "an entity")}, which is still in use.`,
    explanation: [
      "IAM deletes nothing that still has an attachment, an inline policy, a member or a key. What is left was most likely added by hand or by another stack, so the plan does not show it.",
      "The apply stopped half way, and what it had detached by then stays detached. An account snapshot beside the state would show both.",
    ],
    fixes: [{ ...fix, steps: [lookUp, ...fix.steps] }],
  };
});

const nameTaken = fromError("name-taken", "already-exists", (pasted) => {
  const { blamed, error, analysis } = pasted;
  const imports = blamed ? importExisting(analysis.world, [blamed]) : [];
  return {
    title: `AWS refused to create ${error.subject ?? nameOf(pasted, "an entity")}, because the name is taken.`,
    explanation: [
      "Names in IAM are one set for all regions of an account, and ignore case. Another stack, a failed apply, or this resource under its old address most likely holds it.",
      "An account snapshot and the other stacks' states would show which.",
    ],
    fixes: [
      ...imports,
      advice(
        "Move it, import it, or choose another name",
        {
          text: "If this stack has it under another address, move it. If nothing manages it, import it. If another stack does, choose another name.",
        },
        { text: "The next plan should not create it under the taken name." },
      ),
    ],
  };
});

const alreadyManaged = fromError("duplicate-owner", "already-managed", (pasted) => {
  const { error, stack, analysis } = pasted;
  const binary =
    (analysis.world.options.tool ?? stack.input.tool?.name) === "opentofu" ? "tofu" : "terraform";
  return {
    title: `The import was refused, because the state already has an object at ${nameOf(pasted, "that address")}.`,
    explanation: [
      "An address holds one object. If the plan still wants to replace it, it was imported with another id than the code describes, or the code wants it under a key.",
      "The plan and the state would show which.",
    ],
    fixes: [
      advice(
        "Move it, or import it afresh",
        {
          text: "See what the address holds:",
          shell: error.address
            ? command(binary, "state", "show", error.address)
            : `${binary} state list`,
        },
        {
          text: "If it is the right object under the wrong key, move it with `state mv`. If it is the wrong object, take it out with `state rm`, which changes nothing in AWS, and import again.",
        },
        { text: "The next plan should neither add nor destroy it." },
      ),
    ],
  };
});

export const pastedErrorRules = [
  missingPrincipal,
  principalNotReady,
  deleteConflict,
  nameTaken,
  alreadyManaged,
];
