// A guardrail is held only if nothing that the product cannot read could break it.
import { SERVICES } from "@iam-radius/aws-data";
import { code, listed, type Concern } from "@iam-radius/common";
import type { ActionSet } from "@iam-radius/iam";
import { withEffect } from "../../model/uncertainty";
import { isOfAws } from "../../read/arguments/other-providers";
import type { AccessModel } from "../model";
import { findUnanalysed } from "../unanalysed";
import { NEXT_STEPS } from "./next-steps";
import type { Doubt } from "./violation";
import { instancesOf } from "../../model/stack";

/** What can allow or deny requests to the service of its own resource. */
const WITHIN_ITS_SERVICE = new Set<Concern>([
  "policy",
  "principal",
  "acl",
  "share",
  "unlisted",
  "claimless",
  "taken-along",
  "instances",
  "imported",
  "inexact",
  "reads-export",
  "unignored",
]);

/** What can make or change any resource. */
const ANYWHERE = new Set<Concern>(["runs", "macro", "deferred", "unread", "left-behind"]);

/** The services whose resources decide access to other services. */
const DECIDING_FOR_OTHERS =
  /^(?:iam|sts|sso|ssoadmin|identitystore|organizations|controltower|rolesanywhere|ram|lakeformation|cloudformation|cloudcontrolapi|servicecatalog|serverless|cloudwatch)$/;

/** `s3` for `aws_s3_bucket`, `awscc_s3_bucket` and `AWS::S3::Bucket`. Not every type starts with its service. */
function serviceOf(type: string): string | undefined {
  const word = /^(?:aws_|awscc_|AWS::)([a-z0-9]+)/i.exec(type)?.[1]?.toLowerCase() ?? "";
  return SERVICES.includes(word) && !DECIDING_FOR_OTHERS.test(word) ? word : undefined;
}

function couldDecide(actions: ActionSet, concern: Concern, type: string | undefined): boolean {
  if (concern === "cluster") return actions.byService.has("kubernetes");
  if (ANYWHERE.has(concern)) return true;
  if (!WITHIN_ITS_SERVICE.has(concern) || (type && !isOfAws(type))) return false;
  const service = type && serviceOf(type);
  return !service || actions.shareOf(service) !== "none";
}

function reasonFor({ address, name }: { address: string; name: string }): string {
  const what = name ? `${code(name)} of ${code(address)}` : code(address);
  return `${what} is not analysed, and could decide it. ${NEXT_STEPS.notAnalysed}`;
}

/** The address of an unanalysed argument starts with its resource's type, after any modules. */
const typeIn = (address: string) => /(?:^|\.)(aws(?:cc)?_\w+)\./.exec(address)?.[1];

function inChange(model: AccessModel, actions: ActionSet): string | undefined {
  const { world, prediction } = model;
  if (withEffect([...world.uncertainties, ...prediction.uncertainties], "unknown").length > 0)
    return `A part of the change cannot be read, and could decide it. ${NEXT_STEPS.unread}`;
  const unread = findUnanalysed(model).find(
    ({ argument, instance }) =>
      argument &&
      couldDecide(actions, argument.concern, instance?.resource.type ?? typeIn(argument.address)),
  );
  return unread?.argument && reasonFor(unread.argument);
}

function inRestOfStacks({ world }: AccessModel, actions: ActionSet): string | undefined {
  const modules = world.stacks.flatMap(
    ({ input }) => input.derived?.missingModules ?? Object.keys(input.code?.unread ?? {}),
  );
  if (modules.length > 0)
    return `The code of ${listed(modules.map(code))} is missing, and could decide it. ${NEXT_STEPS.missingModule}`;
  const unread = instancesOf(world.stacks).find(({ resource: { type, settings = [] } }) =>
    settings.some(
      ({ name, concern }) =>
        name === "" &&
        (concern === "policy" || concern === "principal") &&
        couldDecide(actions, concern, type),
    ),
  );
  return unread && reasonFor({ address: unread.address, name: "" });
}

/** What is not analysed and could decide a guardrail on these actions: in the change, or beside it. */
export function notAnalysed(model: AccessModel, patterns: string[]): Doubt[] {
  const actions = model.statementTable.actionsOf({ negated: false, values: patterns });
  const reasons = [
    { reason: inChange(model, actions), isTouched: true },
    { reason: inRestOfStacks(model, actions), isTouched: false },
  ];
  return reasons.flatMap(({ reason, isTouched }) => (reason ? { reason, isTouched } : []));
}
