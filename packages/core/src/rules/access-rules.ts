import { adminAccessGained } from "./admin-access-gained";
import { adminAccessLost } from "./admin-access-lost";
import { malformedPolicy } from "./malformed-policy";
import { openTrust } from "./open-trust";
import { privilegeEscalation } from "./privilege-escalation";
import type { Rule } from "./rule";
import { runnerAccessCut } from "./runner-access-cut";

/** The rules on effective access. */
export const accessRules: Rule[] = [
  adminAccessGained,
  adminAccessLost,
  malformedPolicy,
  openTrust,
  privilegeEscalation,
  runnerAccessCut,
];
