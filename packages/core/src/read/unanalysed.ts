import { sortedBy } from "../model/collections";
import { shortHashOf } from "../model/hash";
import { isObject, objectOf, objectsOf, textsOf } from "../model/json";
import { attributesOf } from "../resources";
import { isGoverningType } from "../resources/unanalysed";

const POLICY_ATTRIBUTE = /(?:^|_)polic(?:y|ies)(?:_document|_json|_text)?$|^content$/;
const DOCUMENT_ATTRIBUTES = [
  "policy",
  "policy_document",
  "access_policies",
  "access_policy",
  "resource_policy",
];

const ROLE_ANNOTATION = "eks.amazonaws.com/role-arn";

/** Whether a type that is not analysed is about access, or holds a policy document or EKS's map of identities. */
export function governsAccess(
  type: string,
  values: unknown,
  isSetButUnknown: (name: string) => boolean = () => false,
): boolean {
  if (attributesOf(type) || type.startsWith("data.") || !isObject(values)) return false;
  if (isGoverningType(type)) return true;
  if (type.startsWith("kubernetes_")) {
    const metadata = objectsOf(values.metadata)[0] ?? objectOf(objectOf(values.manifest).metadata);
    return metadata.name === "aws-auth" || ROLE_ANNOTATION in objectOf(metadata.annotations);
  }
  if (!type.startsWith("aws")) return false;
  for (const name in values) {
    const value = values[name];
    if (
      typeof value === "string" &&
      /Statement|"Principal"/.test(value) &&
      POLICY_ATTRIBUTE.test(name)
    )
      return true;
  }
  return DOCUMENT_ATTRIBUTES.some(isSetButUnknown);
}

/** Plan text hides `capabilities` where they do not change. */
function mayMakeIam(values: unknown): boolean {
  if (!isObject(values)) return false;
  return (
    !("capabilities" in values) || textsOf(values.capabilities).some((each) => each.includes("IAM"))
  );
}

/** Of a workload, only its role is analysed. These decide who gets that role, or into the cluster. */
const UNANALYSED_SETTINGS = new Map([
  ["aws_eks_pod_identity_association", ["cluster_name", "namespace", "service_account"]],
  ["aws_eks_cluster", ["access_config"]],
]);

/** Whether a change bears on access in a way that is not analysed, also where its type is. */
export function changeGovernsAccess(
  type: string,
  { before, after }: { before?: unknown; after?: unknown },
  isSetButUnknown: (name: string) => boolean,
): boolean {
  if (/^aws_cloudformation_stack(_set)?$/.test(type))
    return mayMakeIam(before) || mayMakeIam(after);
  const settings = UNANALYSED_SETTINGS.get(type);
  if (settings && isObject(before) && isObject(after)) {
    return settings.some((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
  }
  return governsAccess(type, after, isSetButUnknown) || governsAccess(type, before);
}

/** The names, in Terraform and in templates, of what says who may do what. */
const DECIDES_ACCESS =
  /polic|principal|action|operation|permission|grant|arn|account|org|group|user_?name|role|target|scope|acl|public|client_?id|thumbprint|admin|auth|access_config|template|namespace|^(content|data|manifest|metadata|url)$/i;
const MAY_BE_SECRET = /secret|password|token|credential/i;

/**
 * Tells two settings of an unanalysed resource apart, without keeping either. A hash of a short
 * secret can be guessed, so only what decides access goes into it.
 */
export function fingerprintOf(values: unknown): string {
  const deciding = Object.entries(objectOf(values)).filter(
    ([name, value]) => DECIDES_ACCESS.test(name) && !MAY_BE_SECRET.test(name) && value !== null,
  );
  return shortHashOf(JSON.stringify(sortedBy(deciding, ([name]) => name)));
}
