// Which other blocks of a module refer to a resource. A fix that deletes the resource must edit them too.
import { append, oncePer, unique } from "@iam-radius/common";
import { layoutOf, traversalOf, type Body } from "@iam-radius/hcl";
import type { Referrer } from "../../model/input";
import { resourceType } from "../../resources";
import type { Declaration, ModuleCode } from "./module-code";
import { blocksIn, referencesIn, referencesInBlock, referencesInBody } from "./static-errors";

/** A fix deletes attachments, memberships and inline policies, and never what they link. */
function mayBeDeleted([type = ""]: string[]): boolean {
  const declared = resourceType(type);
  return declared !== undefined && declared.defines === undefined;
}

function deletableAmong(references: string[][]): string[] {
  return references.filter(mayBeDeleted).map((names) => names.slice(0, 2).join("."));
}

/** The members of a block's `depends_on` that name a whole resource, with their place in its file. */
function dependenciesOf({ file, fileText, span }: Declaration) {
  const members = (span && layoutOf(fileText, span))?.arguments.get("depends_on")?.members ?? [];
  return members.map(({ expression, range }) => ({ name: traversalOf(expression), file, range }));
}

const referrersIn = oncePer((module: ModuleCode): Map<string, Referrer[]> => {
  const referrers = new Map<string, Referrer[]>();
  for (const [address, block] of blocksIn(module)) {
    const names = deletableAmong(referencesInBlock(block));
    if (names.length === 0) continue;
    const unused = block.attributes.has("depends_on") ? dependenciesOf(block) : [];
    for (const name of names) {
      const index = unused.findIndex((each) => each.name === name);
      const [member] = index < 0 ? [] : unused.splice(index, 1);
      append(referrers, name, {
        address,
        dependsOn: member && { file: member.file, range: member.range },
      });
    }
  }
  const imports: Body[] = module.refactoring.filter(({ type }) => type === "import");
  const others = [
    ...Array.from(module.locals, ([name, expression]) => ({
      address: `local.${name}`,
      references: referencesIn(expression, []),
    })),
    ...imports.map((block) => ({ address: "import", references: referencesInBody(block) })),
  ];
  for (const { address, references } of others)
    for (const name of unique(deletableAmong(references))) append(referrers, name, { address });
  return referrers;
});

/** `name` is the resource's type and name. Only a resource that a fix may delete has any. */
export function referrersOf(module: ModuleCode, name: string): Referrer[] | undefined {
  return mayBeDeleted(name.split(".")) ? referrersIn(module).get(name) : undefined;
}
