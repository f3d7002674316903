import type { Fix, Report } from "@iam-radius/contract";
import { applyPatch } from "@iam-radius/core/fixes/patch-apply";
import { printable } from "@iam-radius/core/render/text-layout";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Failure } from "../failure";
import { loadInputs, type InputFlags, type Loaded } from "../inputs/load";
import { reportOn } from "../judge";

export type FixFlags = InputFlags & { apply?: number };

const say = (line: string) => console.log(line.split("\n").map(printable).join("\n"));

/** Lists the fixes that come as a patch, or makes one of them in the user's files. */
export async function runFix(paths: string[], flags: FixFlags): Promise<void> {
  const loaded = await loadInputs(paths, flags);
  const offers = offersIn(await reportOn(loaded));
  if (flags.apply === undefined) return list(offers);

  const offer = offers[flags.apply - 1];
  if (!offer)
    throw new Failure(
      `There is no fix ${flags.apply}. Run the command without --apply to list them.`,
    );
  write(offer.fix, loaded.pathOf);
  say("\nThe whole fix, whose edits to the code are now made:");
  offer.fix.steps.forEach(({ text, hcl, shell }, index) => {
    const code = hcl ?? shell;
    say(`${index + 1}. ${text}${code ? `\n\n${code}\n` : ""}`);
  });
}

type Offer = { rule: string; fix: Fix };

/** Two findings with one cause share a fix, which is offered once. */
function offersIn({ findings }: Report): Offer[] {
  const offers = findings.flatMap(({ rule, fixes }) =>
    fixes.filter(({ patches }) => patches?.length).map((fix) => ({ rule, fix })),
  );
  return [...new Map(offers.map((offer) => [JSON.stringify(offer.fix.patches), offer])).values()];
}

function list(offers: Offer[]): void {
  offers.forEach(({ rule, fix }, index) => {
    const files = fix.patches?.map(({ file }) => file).join(", ");
    say(`${index + 1}. ${fix.title}\n   For ${rule}. Edits ${files}. Gap in access: ${fix.gap}.`);
  });
  say(
    offers.length > 0
      ? "\nAdd --apply NUMBER to make the edits."
      : "No fix comes as a patch. Patches need the source folder or the template among the files; `iam-radius analyze` prints every fix as steps.",
  );
}

/** Every patch is checked before any file is written. */
function write({ patches = [] }: Fix, pathOf: Loaded["pathOf"]): void {
  const patched = patches.map((patch) => {
    // The source inside a binary plan is named from its root module.
    const path = pathOf.get(patch.file) ?? patch.file;
    if (!existsSync(path)) {
      throw new Failure(
        `${patch.file} is not here. Run the command in the root module, or give its folder too.`,
      );
    }
    return { file: patch.file, path, bytes: applyPatch(readFileSync(path), patch) };
  });
  for (const { file, path, bytes } of patched) {
    writeFileSync(path, bytes);
    say(`Edited ${file}`);
  }
}
