// Compares the traces of two versions, and finds the edits that comparing values may have missed.
import { code, mayOverlap, unique } from "@iam-radius/common";
import { withoutKeys } from "../../model/address";
import type { References, Trace } from "../../model/code";
import type { UnanalysedEdit } from "../../model/setting";

export type ReferenceVersions = [earlier: References | undefined, later: References | undefined];

const firstImportAmong = ({ imports }: Trace, changed: string[]) =>
  changed.find((key) => imports?.some((pattern) => mayOverlap(pattern, key)));

/** The keys of the exports that change, also through the exports of other stacks. */
export function changedExports(stacks: ReferenceVersions[]): string[] {
  const changed = stacks.flatMap(([earlier, later]) => {
    const [old, current] = [earlier?.exports ?? {}, later?.exports ?? {}];
    return Object.keys({ ...old, ...current }).filter(
      (key) => old[key]?.hash !== current[key]?.hash,
    );
  });
  const passedOn = stacks
    .flatMap(([, later]) => Object.entries(later?.exports ?? {}))
    .filter(([, { imports }]) => imports);
  for (const key of changed) {
    for (const [own, trace] of passedOn)
      if (!changed.includes(own) && firstImportAmong(trace, [key])) changed.push(own);
  }
  return unique(changed);
}

/** Whether an argument that decides access reads one of these exports. */
export function importsAny(references: References | undefined, changed: string[]): boolean {
  return Object.values(references?.blocks ?? {}).some((traces) =>
    Object.values(traces).some((trace) => !trace.concern && firstImportAmong(trace, changed)),
  );
}

/** Whether one of the stack's own exports reads one of these. */
export function passesOnAny({ exports = {} }: References, changed: string[]): boolean {
  return Object.values(exports).some((trace) => firstImportAmong(trace, changed));
}

function describeExport(key: string): string {
  const [type = "", ...rest] = key.split(" ");
  if (type !== "output") return `a value that this change writes with ${code(type)}`;
  return `the output ${code(rest.at(-1) ?? "")} of ${code(rest.at(-2) ?? "")}`;
}

type Finding = Pick<UnanalysedEdit, "concern" | "dependsOn">;

function compareTraces(
  old: Trace | undefined,
  current: Trace | undefined,
  changed: string[],
): Finding | undefined {
  const { concern, inexact = old?.inexact } = current ?? old ?? {};
  const imported = current && !concern && firstImportAmong(current, changed);
  if (imported) return { concern: "reads-export", dependsOn: describeExport(imported) };
  if (old?.ignored && current && !current.ignored)
    return { concern: concern === "tag" ? concern : "unignored" };

  const [hash, choosingBy] = current?.branches ?? old?.branches ?? [];
  const isBranchEdited = hash !== undefined && old?.branches?.[0] !== current?.branches?.[0];
  // Tags, keys and names matter only where something that is in use changes.
  if (concern)
    return old && current && isBranchEdited ? { concern, dependsOn: choosingBy } : undefined;
  if (old && current && isBranchEdited) return { concern: "other-branch", dependsOn: choosingBy };
  return old?.hash !== current?.hash && inexact
    ? { concern: "inexact", dependsOn: inexact }
    : undefined;
}

/** `move` gives the address that an old one has after the later version's `moved` blocks. */
export function unaccountedEdits(
  [earlier, later]: ReferenceVersions,
  move: (address: string) => string,
  changed: string[],
): UnanalysedEdit[] {
  const current = later?.blocks ?? {};
  const old = Object.fromEntries(
    Object.entries(earlier?.blocks ?? {}).map(([address, traces]) => [
      address in current ? address : withoutKeys(move(address)),
      traces,
    ]),
  );
  return Object.keys({ ...old, ...current }).flatMap((address) =>
    Object.keys({ ...old[address], ...current[address] }).flatMap((name) => {
      const [was, is] = [old[address]?.[name], current[address]?.[name]];
      const finding = compareTraces(was, is, changed);
      const hash = [is?.hash, is?.branches?.[0]].join();
      return finding ? { ...finding, address, name, hash, unknown: "referenced" as const } : [];
    }),
  );
}
