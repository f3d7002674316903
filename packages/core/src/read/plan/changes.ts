import {
  cached,
  counted,
  listOf,
  objectOf,
  textOf,
  textsOf,
  type Concern,
  type JsonObject,
} from "@iam-radius/common";
import type { Action, InputProblem, Resource } from "../../model/input";
import { InputError } from "../../model/input-error";
import type { UnanalysedArgument, UnanalysedEdit } from "../../model/setting";
import { ArgumentClassifier } from "../arguments/classifier";
import type { UnknownAt } from "../arguments/collect";
import { typeOf } from "../code/outline";
import { resourceTarget } from "../code/targets";
import { keepListed, type Explain } from "../keep";
import { markedTexts } from "../secrets/marked";
import { blockMarkerFor, type BlockMarker } from "./unknown-blocks";

const ACTIONS: readonly string[] = ["no-op", "create", "read", "update", "delete", "forget"];

function isAction(word: string): word is Action {
  return ACTIONS.includes(word);
}

function actionsOf(change: JsonObject, type: string): Action[] {
  const words = textsOf(change.actions);
  // A data source that is dropped from the state does nothing.
  if (type.startsWith("data."))
    return words.includes("read") || words.includes("create") ? ["read"] : ["no-op"];
  if (words.length > 0 && words.every(isAction)) return words;
  throw new InputError(
    "unsupported",
    "has a change with an action that this version of iam-radius does not know. Upgrade iam-radius, or make the file again with `terraform show -json tfplan`.",
  );
}

/** What the code says of a change's unknowns. */
export type Code = { explain: Explain; unknownAt?: UnknownAt };

export function secretsOfChange(entry: JsonObject): string[] {
  const { before, after, before_sensitive, after_sensitive } = objectOf(entry.change);
  return markedTexts(typeOf(entry), [before, after], [before_sensitive, after_sensitive]);
}

function targetOf(type: string, change: JsonObject): string | undefined {
  const [values, sensitive] = [
    objectOf(change.after ?? change.before),
    objectOf(change.after_sensitive),
  ];
  const { id, identity } = objectOf(change.importing);
  const lookUp = type.startsWith("data.")
    ? Object.fromEntries(
        Object.entries(values).filter(([name, value]) => textOf(value) && !sensitive[name]),
      )
    : undefined;
  return resourceTarget(type, {
    region: textOf(values.region),
    importId: textOf(id) || identity,
    lookUp,
  });
}

const setsValues = (action: unknown) => action === "create" || action === "update";

/** Reads the entries of one plan's `resource_changes`. */
export class ChangeReader {
  /** The kept texts that the entries read so far mark sensitive. */
  readonly secrets: string[] = [];
  // Thousands of instances have the same type and actions. All later stages are faster if they share them.
  private readonly types = new Map<string, string>();
  private readonly actions = new Map<string, Action[]>();

  private constructor(
    private readonly classifier: ArgumentClassifier,
    private readonly markBlocks: BlockMarker,
  ) {}

  /** Loads the tables that these entries need. */
  static async for(entries: JsonObject[]): Promise<ChangeReader> {
    const actionsIn = ({ change }: JsonObject) => listOf(objectOf(change).actions);
    const changing = entries.filter((entry) => actionsIn(entry).some((each) => each !== "no-op"));
    // An unchanged resource is classified only if a replacement of another may delete it.
    const replaces = changing.some((entry) => actionsIn(entry).length > 1);
    const classifier = await ArgumentClassifier.for((replaces ? entries : changing).map(typeOf));
    const written = changing.filter((entry) => actionsIn(entry).some(setsValues));
    return new ChangeReader(classifier, await blockMarkerFor(written.map(typeOf), classifier));
  }

  read(entry: JsonObject, { explain, unknownAt }: Code): Resource {
    const change = objectOf(entry.change);
    const { before, after, after_unknown: mask } = change;
    const sensitive = [change.before_sensitive, change.after_sensitive];
    const type = cached(this.types, typeOf(entry), () => typeOf(entry));
    const planned = actionsOf(change, type);
    const actions = cached(this.actions, planned.join(), () => planned);
    const resource: Resource = {
      address: textOf(entry.address) ?? "",
      type,
      actions,
      dependsOn: [],
    };

    const kept = keepListed(type, before);
    if (kept) resource.before = kept;
    if (actions.some(setsValues) || actions.includes("read")) {
      const wanted = keepListed(type, after ?? {}, { mask, explain });
      if (wanted) resource.after = wanted;
    }
    for (const text of secretsOfChange(entry)) this.secrets.push(text);

    const unknowns = unknownAt && { mask, at: unknownAt };
    const settings = this.classifier.ofChange(type, actions, {
      before,
      after,
      unknowns,
      sensitive,
    });
    if (settings) resource.settings = settings;
    if (entry.deposed) resource.deposed = textOf(entry.deposed);
    if (entry.action_reason) resource.reason = textOf(entry.action_reason);
    if (entry.previous_address && entry.previous_address !== entry.address) {
      resource.movedFrom = textOf(entry.previous_address);
    }
    if (change.importing) resource.importing = true;
    const target = actions[0] === "no-op" && !change.importing ? undefined : targetOf(type, change);
    if (target) resource.target = target;
    if (actions[0] === "create" && actions[1] === "delete") resource.createBeforeDestroy = true;
    if (actions.some(setsValues)) this.markBlocks(resource, change);
    return resource;
  }
}

export const TARGETED: InputProblem = {
  title: "The plan covers only part of the stack",
  message:
    "It was made with `-target` or `-exclude`, so the next full apply may change more. Plan without them to see that.",
};

export function deferred(count: number): InputProblem {
  return {
    title: "Some changes are deferred",
    message: `The plan leaves ${counted(count, "change")} for a later plan, which this review does not cover.`,
  };
}

/** An action runs code with the pipeline's credentials, and a deferred change is not planned yet. */
export function looseSetting(address: string, concern: Concern): UnanalysedEdit {
  return { address, name: "", concern, hash: "", unknown: "unshown" };
}

/** A provisioner runs when its resource is made or destroyed. No plan shows all that it does. */
export const PROVISIONER: UnanalysedArgument = {
  name: "provisioner",
  concern: "runs",
  hash: "",
  unknown: "unshown",
};

export function withProvisioner(
  resource: Resource,
  provisioner = PROVISIONER,
): UnanalysedArgument[] | undefined {
  const { actions, settings } = resource;
  const runs = actions.includes("create") || actions.includes("delete");
  const isNoted = settings?.some(({ name }) => name === PROVISIONER.name);
  return runs && !isNoted ? [...(settings ?? []), provisioner] : settings;
}
