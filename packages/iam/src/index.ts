// AWS's policy documents, and how AWS evaluates them. Nothing here knows of Terraform.
//
// `parsePolicy` reads a document. A `StatementTable` normalises its statements, which make up a
// principal's `Permissions`. `withResourcePolicy` adds a resource's own policy to those, and a
// `Comparer` says which requests some permissions allow and others do not.
export { isAccountId, lastSegment, parseArn, providerLabel } from "./arn";
export {
  documentKey,
  meansTheSame,
  needsNoWrite,
  principalKey,
  statementKey,
} from "./documents/equivalence";
export { faultsOf, type Fault } from "./documents/grammar";
export { CURRENT_VERSION, knownLengthOf, parsePolicy, parsePolicyJson } from "./documents/parse";
export { couldBe, statementCouldBe, textCouldBe } from "./documents/partial-match";
export { printPolicy } from "./documents/print";
export { trustsService } from "./documents/trusts-service";
export {
  type Condition,
  type Grammar,
  type Patterns,
  type PolicyDocument,
  type PrincipalElement,
  type Statement,
} from "./documents/types";
export { isKnownAction, likelyMeant, resourceAdvice } from "./evaluation/action-mistakes";
export { actionName, actionNames, ActionSet, isWholeService } from "./evaluation/action-set";
export { Catalogue } from "./evaluation/catalogue";
export { Comparer } from "./evaluation/comparer";
export {
  conditionsKey,
  impliesAll,
  isNegated,
  isOnKey,
  passes,
  type Fact,
  type FactFinder,
} from "./evaluation/conditions";
export {
  ACCOUNT_KEYS,
  foreignValue,
  isPublic,
  ORGANIZATION_KEYS,
  OUTSIDERS,
  withoutIds,
} from "./evaluation/external-callers";
export { isLimiting, isOfOrganization, LAYERS } from "./evaluation/layers";
export { textsOf, type Permit } from "./evaluation/permits";
export { fromPlain, toPlain } from "./evaluation/plain";
export { type RequestScope } from "./evaluation/request-scopes";
export {
  ANY_RESOURCE,
  coversResource,
  mayShareResources,
  namesArn,
  narrowed,
  resourcePattern,
  type ResourcePattern,
} from "./evaluation/resource-patterns";
export { withResourcePolicy, type MatchingStatements } from "./evaluation/resource-policy";
export {
  allowing,
  permissionsKey,
  StatementTable,
  type Limit,
  type NormalizedStatement,
  type Permissions,
  type PolicySet,
} from "./evaluation/statements";
export { toAccess } from "./evaluation/to-access";
