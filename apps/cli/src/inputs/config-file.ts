import {
  acceptedRiskSchema,
  accountIdSchema,
  guardrailsSchema,
  quotasSchema,
  type AnalysisOptions,
} from "@iam-radius/contract";
import { RULES } from "@iam-radius/core/rules/index";
import { readFileSync } from "node:fs";
import { parseDocument } from "yaml";
import { z } from "zod";
import { Failure } from "../failure";

const quota = z.coerce.number().pipe(z.int().positive());

const configSchema = z.strictObject({
  acceptedRisks: z
    .array(acceptedRiskSchema.extend({ rule: z.enum(RULES.map(({ id }) => id)) }))
    .optional(),
  guardrails: guardrailsSchema.optional(),
  trustedAccounts: z.array(accountIdSchema).optional(),
  quotas: z.partialRecord(quotasSchema.keyof(), quota).optional(),
});

export function readConfig(path: string): AnalysisOptions {
  // The failsafe schema reads every value as text, so an account id keeps its leading zero.
  const document = parseDocument(readFileSync(path, "utf8"), { schema: "failsafe" });
  const [syntaxError] = document.errors;
  if (syntaxError) throw new Failure(`${path} is not valid YAML. ${syntaxError.message}`);

  const config = configSchema.safeParse(document.toJS() ?? {});
  if (config.success) return config.data;
  throw new Failure(`${path} has a mistake.\n${z.prettifyError(config.error)}`);
}
