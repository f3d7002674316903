import type { Fix, FixStep } from "@iam-radius/contract";
import type { Instance, World } from "../model/stack";

export type Feature =
  | "moved"
  | "moved-across-packages"
  | "import"
  | "removed"
  | "replace-flag"
  | "replace-triggered-by";

/** OpenTofu takes `destroy = false` in a `removed` block only from 1.10, and none is written without it. */
const SINCE: Record<Feature, { terraform: [number, number]; opentofu: [number, number] }> = {
  "replace-flag": { terraform: [1, 0], opentofu: [1, 6] },
  moved: { terraform: [1, 1], opentofu: [1, 6] },
  "replace-triggered-by": { terraform: [1, 2], opentofu: [1, 6] },
  "moved-across-packages": { terraform: [1, 3], opentofu: [1, 6] },
  import: { terraform: [1, 5], opentofu: [1, 6] },
  removed: { terraform: [1, 7], opentofu: [1, 10] },
};

/** The tool and version that a fix is written for. */
export type Dialect = {
  binary: "terraform" | "tofu";
  /** `undefined` where the input shows no version. */
  has(feature: Feature): boolean | undefined;
};

export function dialectOf({ options }: World, { stack }: Instance): Dialect {
  const { tool } = stack.input;
  const name = (options.tool ?? tool?.name) === "opentofu" ? "opentofu" : "terraform";
  const [major, minor = 0] = tool?.version?.split(".").map(Number) ?? [];
  return {
    binary: name === "opentofu" ? "tofu" : "terraform",
    has(feature) {
      const [sinceMajor, sinceMinor] = SINCE[feature][name];
      if (major === undefined) return undefined;
      return major > sinceMajor || (major === sinceMajor && minor >= sinceMinor);
    },
  };
}

/** The same cure as blocks, where they can do it, and as commands. */
export type Forms = { blocks?: { needs: Feature; steps: FixStep[] }; commands: FixStep[] };

/** Blocks lead where the tool is known to have them. Where it may not, commands lead. */
export function inEitherForm(
  dialect: Dialect,
  head: Pick<Fix, "title" | "gap">,
  forms: Forms,
): Fix {
  const { blocks, commands } = forms;
  const hasBlocks = blocks && dialect.has(blocks.needs);
  if (!blocks || hasBlocks === false) return { ...head, steps: commands };
  return hasBlocks
    ? { ...head, steps: blocks.steps, alternative: { form: "commands", steps: commands } }
    : { ...head, steps: commands, alternative: { form: "blocks", steps: blocks.steps } };
}

export function withSteps(forms: Forms, before: FixStep[], after: FixStep[] = []): Forms {
  const around = (steps: FixStep[]) => [...before, ...steps, ...after];
  const { blocks, commands } = forms;
  return {
    blocks: blocks && { ...blocks, steps: around(blocks.steps) },
    commands: around(commands),
  };
}
