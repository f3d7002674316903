import { InputError } from "../model/input-error";

/** Each message continues a sentence that starts with the file's name. None quotes the file. */
const MAKE_A_PLAN =
  "Run `terraform plan -out=tfplan`, then `terraform show -json tfplan > plan.json`.";

const REFUSALS = {
  empty: ["empty", `is empty, so the command that wrote it has probably failed. ${MAKE_A_PLAN}`],
  unrecognised: [
    "unrecognised",
    `is not a Terraform plan, state or source, a CloudFormation template or an account snapshot. ${MAKE_A_PLAN}`,
  ],
  cutOffJson: [
    "cut-off",
    `is JSON that is cut off before its end, as happens in a log or on a full disk. Save the whole file again. ${MAKE_A_PLAN}`,
  ],
  brokenJson: [
    "malformed",
    `is not valid JSON: it may have been edited, masked or wrapped by a terminal. Send the output straight to a file. ${MAKE_A_PLAN}`,
  ],
  eventStream: [
    "wrong-file",
    `is the event stream of \`terraform plan -json\`, which has no attribute values. ${MAKE_A_PLAN}`,
  ],
  encrypted: [
    "wrong-file",
    "is a state or plan that OpenTofu has encrypted. Where the key is configured, run `tofu show -json > state.json`, or `tofu show -json tfplan > plan.json` for a plan.",
  ],
  bookmark: [
    "wrong-file",
    "is only a bookmark of a plan that is saved in HCP Terraform. While logged in, run `terraform show -json tfplan > plan.json`.",
  ],
  backendPointer: [
    "wrong-file",
    "is the `.terraform/terraform.tfstate` that only points to the backend. Run `terraform state pull > state.json`.",
  ],
  newerState: [
    "unsupported",
    "is a state of a version newer than 4. Run `terraform show -json > state.json`.",
  ],
  changeSet: [
    "wrong-file",
    "is a CloudFormation change set, which does not hold the policies. Give the two templates instead, and mark the old one with `--before`. `aws cloudformation get-template --stack-name NAME --query TemplateBody` prints the deployed one.",
  ],
  lonePolicy: [
    "wrong-file",
    `is a single policy document, which does not say who holds it. Give the plan or the source that it is in. ${MAKE_A_PLAN}`,
  ],
  tooDeep: [
    "too-large",
    `is nested more deeply than any real plan, state or source. ${MAKE_A_PLAN}`,
  ],
} as const;

export function refusal(cause: keyof typeof REFUSALS): InputError {
  const [code, message] = REFUSALS[cause];
  return new InputError(code, message);
}
