// Holds who-can against an independent simulator, over every layer at once: `pnpm exec tsx <this file>`.
import { groupBy } from "@iam-radius/common";
import { whoCan } from "../src";
import {
  FULL_ACCESS,
  layeredTrials,
  ORGANISATION,
  OWNER,
  stateOf,
  type LayeredTrial,
} from "./random-layers";
import { simulate, withSimulator } from "./simulator";

const [WORLDS, REQUESTS_EACH] = [2500, 4];

async function weAllow(trial: LayeredTrial, action: string, resource: string): Promise<string> {
  const { rows } = await whoCan([stateOf(trial)], {}, { action, resource });
  const row = rows.find(({ principal }) => principal.name === "caller");
  return row?.after ?? "no";
}

function simulationOf(trial: LayeredTrial, action: string, resource: string): object {
  const given = (policies: object[]) => policies.map((policy, at) => ({ name: `p${at}`, policy }));
  const levels = (all: object[][], full: object) =>
    all.map((policies, at) => ({
      orgIdentifier: `level${at}`,
      policies: given([full, ...policies]),
    }));
  const { caller, identity, boundary, scps, rcps, resourcePolicy, keepsFullAccess } = trial;
  const account = caller.split(":")[4];
  return {
    request: {
      principal: caller,
      action,
      resource: { resource, accountId: OWNER },
      contextVariables: {
        "aws:PrincipalArn": caller,
        "aws:PrincipalAccount": account,
        "aws:PrincipalOrgID": ORGANISATION,
      },
    },
    identityPolicies: given([identity]),
    permissionBoundaryPolicies: boundary && given([boundary]),
    serviceControlPolicies: levels(scps, FULL_ACCESS).map((level, at) =>
      at === 1 && !keepsFullAccess ? { ...level, policies: level.policies.slice(1) } : level,
    ),
    resourceControlPolicies: rcps.map((policies, at) => ({
      orgIdentifier: `level${at}`,
      policies: given(policies),
    })),
    resourcePolicy,
  };
}

await withSimulator(async () => {
  const makeTrial = layeredTrials(Number(process.env.SEED ?? 14));
  const asked = Array.from({ length: WORLDS }, makeTrial).flatMap((trial) =>
    trial.requests
      .slice(0, REQUESTS_EACH)
      .map(([action, resource]) => ({ trial, action, resource })),
  );
  const answers = simulate(
    asked.map(({ trial, action, resource }) => simulationOf(trial, action, resource)),
  );
  const results = [];
  for (const [at, each] of asked.entries())
    results.push({
      ...each,
      theirs: answers[at] ?? "",
      ours: await weAllow(each.trial, each.action, each.resource),
    });

  const differences = results.filter(({ ours, theirs }) =>
    theirs === "Allowed" ? ours !== "yes" : ours !== "no" || theirs === "refused",
  );
  console.log(`${results.length - differences.length} of ${results.length} agree.`);
  for (const [answer, alike] of groupBy(results, ({ theirs }) => theirs))
    console.log(`${alike.length} ${answer}`);
  for (const each of differences.slice(0, 5)) console.log(JSON.stringify(each));
  process.exitCode = differences.length > 0 ? 1 : 0;
});
