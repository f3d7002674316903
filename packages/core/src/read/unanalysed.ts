import { sortedBy } from "../model/collections";
import { shortHashOf } from "../model/hash";
import { isObject, objectOf, objectsOf } from "../model/json";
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
    return metadata.name === "aws-auth";
  }
  if (!type.startsWith("aws")) return false;
  for (const name in values) {
    const value = values[name];
    if (typeof value === "string" && value.includes("Statement") && POLICY_ATTRIBUTE.test(name))
      return true;
  }
  return DOCUMENT_ATTRIBUTES.some(isSetButUnknown);
}

/** The names, in Terraform and in templates, of what says who may do what. */
const DECIDES_ACCESS =
  /polic|principal|action|operation|permission|grant|arn|account|org|group|user_?name|role|target|scope|acl|public|client_?id|thumbprint|^(content|data|manifest|url)$/i;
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
