// Which roles a principal can pass to a service, and so use.
import {
  cached,
  covers,
  hasPlaceholder,
  isDefined,
  oncePer,
  sortedUnique,
} from "@iam-radius/common";
import type { Condition, Permit, RequestScope, Statement } from "@iam-radius/iam";
import { isNegated, isOnKey } from "@iam-radius/iam";
import { oncePerScenario, type AccessModel } from "../model";
import type { Scenario } from "../principals/attached-policies";
import type { Principal } from "../principals/principal";
import { allowsAction, WEB_IDENTITY_ACTION } from "../resource-policies/oidc";
import { ASSUME, trustOf } from "./assume";
import { LAUNCHES, type Launch } from "./launches";
import { isFenced, mayTakeAll, openScopes } from "./open-scopes";
import { PASS_ROLE } from "./techniques";

/** `scope` holds the roles that may be passed. */
export type Pass = { launch: Launch; scope: RequestScope };

/** The services that take a role for a service principal, beside those in the principal's own name. */
const TAKEN_BY: Record<string, string[] | undefined> = {
  ec2: ["autoscaling", "elasticbeanstalk", "elasticmapreduce", "imagebuilder"],
  "ecs-tasks": ["ecs", "batch"],
  "eks-fargate-pods": ["eks"],
  "airflow-env": ["airflow"],
  edgelambda: ["lambda"],
  spotfleet: ["ec2"],
  "vpc-flow-logs": ["ec2"],
};

/** Actions that only read, remove or label something, or send it data, take no role. */
const TAKES_NO_ROLE =
  /:(?:Get|List|Describe|Delete|Deregister|Stop|Terminate|Cancel|Disable|Detach|Disassociate|Remove|Revoke|Reboot|Tag|Untag|CreateTags|Invoke|Publish$|SendMessage|CreateLogStream|Put(?:LogEvents|Object|Record|Item|MetricData|Events))/i;

/** Without its region or its partition's suffix. */
const plainService = (name: string) =>
  name.toLowerCase().replace(/(?:\.[a-z]{2}(?:-[a-z]+)+-\d)?(\.amazonaws\.com)(?:\.cn)?$/, "$1");

/** Evaluates `iam:PassedToService` conditions for this service. `undefined` if they rule it out. */
function passesTo(scope: RequestScope, service: string): RequestScope | undefined {
  const isOnService = (test: Condition) =>
    isOnKey(test, "iam:PassedToService") && !test.values.some(hasPlaceholder);
  const holds = (test: Condition) =>
    isOnService(test) && test.values.some((value) => covers(value, service)) !== isNegated(test);
  const fails = (test: Condition) => isOnService(test) && !holds(test);
  if (scope.when.some(fails) || scope.unless.some((tests) => tests.every(holds))) return undefined;
  return {
    ...scope,
    when: scope.when.filter((test) => !holds(test)),
    unless: scope.unless.filter((tests) => !tests.some(fails)),
  };
}

function passesBy(launch: Launch, scopes: RequestScope[]): Pass[] {
  const services = [launch.service, ...(launch.passedTo ?? [])];
  return scopes
    .map((scope) => services.map((service) => passesTo(scope, service)).find(isDefined))
    .filter(isDefined)
    .map((scope) => ({ launch, scope }));
}

/** Each known way in which the principal can start something, with the roles that it may pass to that. */
export function knownPasses(model: AccessModel, principal: Principal, scenario: Scenario): Pass[] {
  const scopes = openScopes(model, principal, scenario, PASS_ROLE);
  if (scopes.length === 0) return [];
  return LAUNCHES.filter(
    ({ action, needs }) =>
      openScopes(model, principal, scenario, action).length > 0 &&
      mayTakeAll(model, principal, scenario, needs),
  ).flatMap((launch) => passesBy(launch, scopes));
}

/** The services that some role trusts. */
const trustedServices = oncePerScenario((model, scenario) => {
  const named = model.principals
    .flatMap((role) => trustOf(model, role, scenario)?.statements ?? [])
    .flatMap(({ principals }) => principals?.values ?? [])
    .filter(({ type, value }) => type === "Service" && !hasPlaceholder(value));
  return sortedUnique(named.map(({ value }) => plainService(value)));
});

function writeAmong(permits: Permit[]): string | undefined {
  return permits
    .filter(({ level = "write", scope }) => !/list|read|tagging/.test(level) && !isFenced(scope))
    .flatMap(({ actions }) => actions)
    .find((action) => !TAKES_NO_ROLE.test(action));
}

const possibleLaunches = oncePer<AccessModel, Map<string, Launch>>(() => new Map());

/**
 * No list of techniques is complete. Whoever may pass a role to a service, and may write to that
 * service, may be able to use the role.
 */
export function possiblePasses(
  model: AccessModel,
  principal: Principal,
  scenario: Scenario,
  known: Pass[],
): Pass[] {
  const scopes = openScopes(model, principal, scenario, PASS_ROLE);
  if (scopes.length === 0) return [];
  const covered = new Set(known.map(({ launch }) => launch.service));
  return trustedServices(model, scenario)
    .filter((service) => !covered.has(service))
    .flatMap((service) => {
      const name = service.replace(/\.amazonaws\.com$/, "");
      const prefixes = [...name.split("."), ...(TAKEN_BY[name] ?? [])];
      const about = model.statementTable.about(
        prefixes.map((prefix) => `${prefix}:*`),
        ["*"],
      );
      const granted = model.comparer.compare({
        granted: [principal[scenario]],
        missing: [],
        about,
      });
      const action = writeAmong(granted);
      if (!action) return [];
      const launch = cached(possibleLaunches(model), `${service} ${action}`, () => ({
        service,
        passedTo: [`${action.split(":")[0]}.amazonaws.com`],
        action,
        phrase: `have ${service} act for it as`,
        isUnconfirmed: true as const,
      }));
      return passesBy(launch, scopes);
    });
}

/** Whether the role lets the service assume it. `undefined` if its trust policy is not in the inputs. */
export function trustsLaunch(
  model: AccessModel,
  role: Principal,
  scenario: Scenario,
  { service }: Launch,
): boolean | undefined {
  const statements = trustOf(model, role, scenario)?.statements;
  const action = service.startsWith("cognito-identity.") ? WEB_IDENTITY_ACTION : ASSUME.action;
  const concerns = (statement: Statement) =>
    allowsAction({ ...statement, effect: "Allow" }, action) &&
    statement.principals?.values.some(
      ({ value }) => value === "*" || plainService(value) === service,
    );
  const matching = statements?.filter(concerns);
  return (
    matching &&
    matching.some(({ effect }) => effect === "Allow") &&
    !matching.some(({ effect, conditions }) => effect === "Deny" && conditions.length === 0)
  );
}
