import { loadManagedPolicies } from "@iam-radius/aws-data";
import { cached, concatMap, unique } from "@iam-radius/common";
import {
  lastSegment,
  parseArn,
  parsePolicy,
  StatementTable,
  type PolicyDocument,
} from "@iam-radius/iam";
import { ASSUME } from "../access/paths/assume";
import { RISKY_ACTIONS } from "../access/paths/techniques";
import { documentTest } from "../access/principals/shortlist";
import { tagsReadBy } from "../access/tags";
import type { Resource } from "../model/input";
import { ROLE, type Role } from "./roles";

export const isManagedPolicy = ({ type }: Resource) =>
  type === "aws_iam_policy" || type === "data.aws_iam_policy";

/** By ARN, the texts of the policies that the roles have attached. */
async function loadTexts(resources: Resource[], roles: Role[]): Promise<Map<unknown, unknown>> {
  const arns = unique(concatMap(roles, ({ attached }) => attached));
  const ofAws = arns.filter((arn) => parseArn(arn)?.account === "aws");
  const textOf = await loadManagedPolicies(ofAws.map(lastSegment));
  return new Map<unknown, unknown>([
    ...resources
      .filter(isManagedPolicy)
      .map(({ before }) => [before?.arn, before?.policy] as const),
    ...ofAws.map((arn) => [arn, textOf(lastSegment(arn))] as const),
  ]);
}

/** Parses each text once. A policy that is not wholly known fails the test, and so does one that reads a tag. */
function policyTest(fits: (document: PolicyDocument) => boolean): (text: unknown) => boolean {
  const known = new Map<string, boolean>();
  const test = (document: PolicyDocument) =>
    document.state === "known" &&
    document.statements.every((statement) => tagsReadBy(statement).length === 0) &&
    fits(document);
  return (text) => typeof text === "string" && cached(known, text, () => test(parsePolicy(text)));
}

const trustsOnlyServices = ({ statements }: PolicyDocument) =>
  statements.every(
    ({ principals }) =>
      principals &&
      !principals.negated &&
      principals.values.every(({ type }) => type === "Service"),
  );

/** An exclusive list can undo another resource's grant at every apply, without any change in the plan. */
const mayOwnAList = ({ configured }: Resource) =>
  configured?.some((name) => name === "managed_policy_arns" || name === "inline_policy") ?? true;

/** Drift is reported, and so is an argument that is not analysed. */
const hasNothingToReport = ({ stored, settings }: Resource) => !stored && !settings;

/**
 * A test for the roles that no path between principals leads through: only AWS's services may assume
 * them, and they may assume, pass or take over no other. What such a role may do matters only to a
 * change that names it or one of its policies.
 */
export async function deadEndTest(resources: Resource[], roles: Role[]) {
  const texts = await loadTexts(resources, roles);
  const actions = [ASSUME.action, ...RISKY_ACTIONS];
  const mayBecomeAnother = documentTest({ statementTable: new StatementTable() }, actions, "Allow");
  const reachesNoPrincipal = policyTest((document) => !mayBecomeAnother(document));
  const isServiceTrust = policyTest(trustsOnlyServices);
  const isPlainRole = (role: Resource) =>
    !mayOwnAList(role) && isServiceTrust(role.before?.assume_role_policy);

  return ({ parts, workloads, attached, inline }: Role): boolean =>
    parts.some(({ type }) => type === ROLE) &&
    parts.every((part) => hasNothingToReport(part) && (part.type !== ROLE || isPlainRole(part))) &&
    workloads.every(hasNothingToReport) &&
    inline.every(reachesNoPrincipal) &&
    attached.every((arn) => reachesNoPrincipal(texts.get(arn)));
}
