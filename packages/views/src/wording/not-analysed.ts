// What a report says of the arguments that change and are not analysed.
import {
  code,
  counted,
  groupBy,
  listed,
  sortedBy,
  unique,
  verb,
  type Concern,
} from "@iam-radius/common";

/** `block` is its address without keys. An empty `name` stands for the resource as a whole. */
export type NotAnalysed = {
  address: string;
  block: string;
  name: string;
  concern: Concern;
  unknown?: string;
  dependsOn?: string;
};

/** What an argument does, and what a whole resource does that is made, deleted or replaced. */
const REASONS: Record<Concern, [argument: string, whole?: string]> = {
  role: ["names a role", "acts as a role"],
  policy: ["sets a policy or a permission"],
  principal: ["names or shapes a principal", "makes or ends a principal or its place in a group"],
  acl: ["sets an ACL or a public access setting"],
  share: ["shares something with others"],
  authoriser: ["decides how callers are let in"],
  credential: ["shapes a credential", "is a credential"],
  "key-state": ["turns a key on or off", "ends the use of a key"],
  runs: ["runs code or makes resources that the plan does not show"],
  tag: ["is a tag that a policy reads", "sets a tag, and a policy reads tags"],
  encryption: ["changes the key that readers need"],
  shape: ["changes a name or a limit that others may rely on"],
  unlisted: [
    "is not in the built-in table of arguments",
    "has a type that the built-in table lacks",
  ],
  identity: ["holds an IAM ARN, an account id or a policy"],
  cluster: ["writes into a cluster, where it may grant access"],
  choice: ["changes what other parameters would give"],
  macro: ["changes what CloudFormation makes of the template before it deploys"],
  deferred: ["is left for a later plan"],
  "passed-over": [
    "is in the state and has no change listed, so the plan is targeted or has lost entries",
  ],
  unread: ["changes, and its code is not among the inputs"],
  "left-behind": ["is read by the code and was not uploaded, so a change to it would not show"],
  surroundings: ["changes where or with what the code is applied, which only a plan can follow"],
  instances: [
    "has a `count` or `for_each` that cannot be evaluated, so its instances may be others",
  ],
  unconfirmed: ["has a value that cannot be evaluated, and is taken to agree with the state"],
  imported: ["is imported, and the apply makes it match the code, whatever it is now"],
  "side-file": ["changes, and a pipeline may pass it to Terraform, which only a plan can follow"],
  inexact: ["changes in the code, and may differ in a real run"],
  "other-branch": ["changes in a branch that another run may take"],
  "reads-export": ["reads a value that changes"],
  unignored: ["is no longer ignored, so the apply writes the code's value over whatever AWS holds"],
  config: ["changes how later pull requests are judged. This one is judged by its base's config"],
  deleted: ["is deleted or renamed, and no snapshot shows who else has or names it"],
  "taken-along": ["is on a resource that is replaced, and may be gone until the next apply"],
  claimless: ["does not show what it grants, or to whom"],
  unsorted: [
    "was read by an earlier release, which did not keep what changes. Upload the files again",
  ],
};

const MOST_NAMED = 12;

export function reasonOf({ name, concern, unknown, dependsOn }: NotAnalysed): string {
  // A newer reader may know more concerns.
  const [argument, whole = argument] = REASONS[concern] ?? REASONS.unlisted;
  if (dependsOn) return `${argument}: it depends on ${dependsOn}`;
  if (name === "") return whole;
  return unknown?.endsWith("-default") ? `${argument}, if the code sets it` : argument;
}

/** What is said of one block. `lead` names its arguments, and is empty for a whole resource. */
type Remark = { lead: string; place: string; predicate: string };

/** Arguments of one block with one reason share a remark. A whole resource speaks for its arguments. */
function remarksOn(all: NotAnalysed[]): Remark[] {
  const namesIn = (some: NotAnalysed[]) =>
    unique(some.flatMap(({ name }) => (name ? code(name) : [])));
  const byBlock = groupBy(all, ({ block }) => block);
  return sortedBy(byBlock, ([block]) => block).flatMap(([block, own]) => {
    const addresses = unique(own.map(({ address }) => address));
    const place = code(addresses.length === 1 ? (addresses[0] ?? block) : block);
    const whole = own.find(({ name }) => name === "");
    if (whole) {
      const names = listed(namesIn(own), 6);
      return { lead: "", place, predicate: `${reasonOf(whole)}${names && ` (${names})`}` };
    }
    return Array.from(groupBy(own, reasonOf), ([predicate, alike]) => {
      const names = namesIn(alike);
      const lead = `${names.length > 1 ? "Each of " : ""}${listed(names, 6)} of `;
      return { lead, place, predicate };
    });
  });
}

/** One sentence for blocks of which the same is said. */
function sentenceOf(alike: [Remark, ...Remark[]]): string {
  const [{ lead, predicate }] = alike;
  const places = alike.map(({ place }) => place);
  const opening = lead || (places.length > 1 ? "Each of " : "");
  return `${opening}${listed(places, MOST_NAMED)} ${predicate}.`;
}

function sentencesOf(all: NotAnalysed[]): string[] {
  const alike = groupBy(remarksOn(all), ({ lead, predicate }) => lead + predicate);
  return Array.from(alike.values(), sentenceOf);
}

/** For the headline. */
export function leadingReason(all: NotAnalysed[]): string | undefined {
  const [first, ...others] = remarksOn(all);
  const more =
    others.length > 0
      ? ` ${counted(others.length, "more change")} ${verb(others, "are", "is")} not analysed.`
      : "";
  return first && `${sentenceOf([first])}${more}`;
}

export function notAnalysedMessage(all: NotAnalysed[]): string {
  const sentences = sentencesOf(all);
  const more = sentences.length - MOST_NAMED;
  return [
    ...sentences.slice(0, MOST_NAMED),
    ...(more > 0 ? [`There ${more === 1 ? "is" : "are"} ${more} more.`] : []),
    "What that does to access is not analysed: read it in the plan or the code.",
  ].join(" ");
}
