/** What a user can do about a guardrail that cannot be checked. One follows each reason. */
export const NEXT_STEPS = {
  unseen: "Add the state of the stack that manages it, or an account snapshot.",
  unseenPolicy:
    "If another stack manages it, add that stack's state. If it has unknown values, apply what they come from first.",
  unknownValue: "Write the value out, or apply the resource that it comes from first.",
  notAnalysed: "Check it by hand.",
  unread: "See what was not checked.",
  missingModule: "Run `terraform get`, or give a plan.",
  tooManyOrders: "Split the change into smaller applies.",
  excerpt: "Give the binary plan or its JSON.",
  unmatched: "Correct the pattern, or add the state of the stack that manages the principal.",
};
