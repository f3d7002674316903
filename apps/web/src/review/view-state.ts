import { NODE_KINDS } from "@iam-radius/common";
import type { NodeKind, WhatIfQuery } from "@iam-radius/contract";
import { FATES, MOMENTS, SEVERITIES } from "@iam-radius/views";

/** How one part of the state is kept in the URL. What cannot be read counts as absent. */
type Parameter<Value> = { read: (texts: string[]) => Value; write: (value: Value) => string[] };

const one = (value: string | number | undefined) => (value === undefined ? [] : [String(value)]);

const text: Parameter<string | undefined> = { read: ([first]) => first, write: one };

/** The views take no more than this many. */
const MOST_IDS = 20;
const ids: Parameter<string[]> = { read: (texts) => texts.slice(-MOST_IDS), write: (all) => all };

const number: Parameter<number | undefined> = {
  read: ([first]) => Number(first) || undefined,
  write: one,
};

function oneOf<const Value extends string>(values: readonly Value[]): Parameter<Value | undefined> {
  return { read: ([first]) => values.find((value) => value === first), write: one };
}

function someOf<Value extends string>(values: readonly Value[]): Parameter<Value[]> {
  return { read: (texts) => values.filter((value) => texts.includes(value)), write: (all) => all };
}

const whatIf: Parameter<WhatIfQuery | undefined> = {
  read([first = ""]) {
    const [, action, kind, target] = /^(destroy|replace):(address|edge):(.+)$/s.exec(first) ?? [];
    if (action !== "destroy" && action !== "replace") return undefined;
    return kind === "edge" ? { action, edge: target } : { action, address: target };
  },
  write: (value) =>
    one(
      value && `${value.action}:${value.edge ? `edge:${value.edge}` : `address:${value.address}`}`,
    ),
};

/** Links that were shared hold these names, so they stay. */
const PARAMETERS = {
  revision: number,
  /** Absent, the page opens on the worst finding. Empty, on nothing. */
  select: text,
  /** The finding or change that was selected last, which keeps its place on top of a large graph. */
  lead: text,
  sheet: oneOf(["closed"]),
  tab: oneOf(["findings", "changes", "principals", "graph"]),
  search: text,
  fates: someOf(FATES),
  kinds: someOf(Object.keys(NODE_KINDS) as NodeKind[]),
  severities: someOf(SEVERITIES),
  scope: oneOf(["change", "account"]),
  foldBy: oneOf(["fate", "module", "stack"]),
  expanded: ids,
  opened: ids,
  show: oneOf(["graph", "table"]),
  moment: oneOf(MOMENTS),
  order: oneOf(["adder-last", "remover-last"]),
  whatIf,
};

type Name = keyof typeof PARAMETERS;
export type ViewState = { [Key in Name]: ReturnType<(typeof PARAMETERS)[Key]["read"]> };

const parameters: { [Key in Name]: Parameter<ViewState[Key]> } = PARAMETERS;
const NAMES = Object.keys(PARAMETERS) as Name[];

export function readViewState(search: string): ViewState {
  const query = new URLSearchParams(search);
  const entries = NAMES.map((name) => [name, parameters[name].read(query.getAll(name))]);
  return Object.fromEntries(entries) as ViewState;
}

export function writeViewState(state: ViewState): string {
  const pairsOf = <Key extends Name>(name: Key) =>
    parameters[name].write(state[name]).map((value) => [name, value]);
  return new URLSearchParams(NAMES.flatMap(pairsOf)).toString();
}

/** Forgets all that pointed into one report, before another is shown. */
export const FRESH_VIEW = {
  select: undefined,
  lead: undefined,
  tab: undefined,
  search: undefined,
  scope: undefined,
  expanded: [],
  opened: [],
  moment: undefined,
  order: undefined,
  whatIf: undefined,
} satisfies Partial<ViewState>;
