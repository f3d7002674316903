// Things of which an account holds only one, and that two resources declare.
import { groupBy } from "@iam-radius/common";
import { textOfValue } from "../../access/links/ends";
import { instancesOf, type Instance, type World } from "../../model/stack";
import { attributesAt, fieldOf } from "../../model/value";
import type { Draft } from "../rule";

/** `key` has the arguments that must differ between two of them. */
const SINGLETONS: Record<string, { noun: string; key: string[] } | undefined> = {
  aws_iam_service_linked_role: {
    noun: "service-linked role",
    key: ["aws_service_name", "custom_suffix"],
  },
  "AWS::IAM::ServiceLinkedRole": {
    noun: "service-linked role",
    key: ["AWSServiceName", "CustomSuffix"],
  },
  aws_iam_openid_connect_provider: { noun: "OIDC provider", key: ["url"] },
  "AWS::IAM::OIDCProvider": { noun: "OIDC provider", key: ["Url"] },
};

const isCreated = ({ resource }: Instance) => resource.actions.includes("create");
const isOnlyDeclared = ({ stack }: Instance) =>
  stack.role === "subject" && (stack.kind === "source" || stack.kind === "template");

/** Whether it exists may hang on a value that the inputs lack. */
const isConditional = ({ resource }: Instance) =>
  resource.written?.repeats !== undefined ||
  resource.settings?.some(({ concern }) => concern === "choice") === true;

function declarationOf(instance: Instance) {
  const singleton = SINGLETONS[instance.resource.type];
  // In a plan, the predictor finds the second of whatever is an entity.
  if (!singleton || isConditional(instance) || (instance.type && !isOnlyDeclared(instance)))
    return [];
  const values = singleton.key.map((name) =>
    fieldOf(attributesAt(instance.resource, "after"), name),
  );
  const [name, suffix = ""] = values.map(textOfValue);
  if (!name || (values[1] && !suffix)) return [];
  // Stacks of unknown accounts may be deployed to different ones.
  const place = instance.account.id ?? `${instance.account.key} ${instance.stack.name}`;
  return {
    instance,
    noun: singleton.noun,
    name,
    key: `${place} ${singleton.noun} ${name} ${suffix}`,
  };
}

export function* declaredTwice({ stacks, mode }: World): Iterable<Draft<"name-taken">> {
  const declarations = instancesOf(stacks.filter(({ role }) => role !== "earlier"))
    .filter(({ resource }) => SINGLETONS[resource.type])
    .flatMap(declarationOf);
  for (const [cause, same] of groupBy(declarations, ({ key }) => key)) {
    const instances = same.map(({ instance }) => instance);
    const unmade = instances.filter((each) => isCreated(each) || isOnlyDeclared(each));
    if (same.length < 2 || unmade.length === 0) continue;
    const [{ noun, name }] = same;
    yield {
      cause,
      severity: "high",
      introduced: true,
      certain: true,
      data: { kind: "declared-twice", noun, name },
      instances: [...unmade, ...instances.filter((each) => !unmade.includes(each))],
      apply: mode === "plan" ? "fails" : undefined,
    };
  }
}
