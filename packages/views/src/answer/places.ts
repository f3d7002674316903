// A stack's name is a folder and often an environment: `deployments/logging (prod)`, `env/prod/logging`.
// What is the same in several environments is said once, and the environments are listed.

import { cached, code, groupBy, listed, sortedUnique, unique } from "@iam-radius/common";

const USUAL_ENVIRONMENT =
  /(?<![a-z])(?:pre-?prod(?:uction)?|non-?prod|prod(?:uction)?|prd|stag(?:e|ing)|stg|dev(?:elopment)?|test(?:ing)?|integration|sandbox|qa|uat|live|demo)(?![a-z])/i;

type Place = {
  /** With `*` for a folder that names the environment. */
  folder: string;
  environment?: string;
  /** The word for the environment that names of resources are likely to hold. */
  word?: RegExp;
};

function parsePlace(stack: string): Place {
  const [, path, variables] = /^(.*) \((.+)\)$/.exec(stack) ?? [];
  const [folder, environment] = variables
    ? [path ?? "", variables.replace(/^[^ ,]*\/|\.tfvars(\.json)?$/g, "")]
    : splitPath(stack);
  const word =
    environment &&
    !environment.includes(", ") &&
    (USUAL_ENVIRONMENT.exec(environment)?.[0] ?? environment);
  if (!word || !/^[\w-]+$/.test(word)) return { folder, environment };
  return { folder, environment, word: new RegExp(`(?<![A-Za-z0-9])${word}(?![A-Za-z0-9])`, "g") };
}

function splitPath(path: string): [folder: string, environment?: string] {
  const segments = path.split("/");
  const at = segments.findIndex((segment) => USUAL_ENVIRONMENT.test(segment));
  return at < 0 ? [path] : [segments.with(at, "*").join("/"), segments[at]];
}

export class Places {
  private readonly parsed = new Map<string, Place>();

  private of(stack: string): Place {
    return cached(this.parsed, stack, () => parsePlace(stack));
  }

  /** The text with `${env}` for the stack's environment, so that it is equal across environments. */
  template(text: string, stack: string | undefined): string {
    const word = stack && this.of(stack).word;
    return word ? text.replace(word, () => "${env}") : text;
  }

  /** The folder that all of the stacks are in, if there is one. */
  sharedFolder(stacks: string[]): string | undefined {
    const [folder, other] = unique(stacks.map((stack) => this.of(stack).folder));
    return other === undefined ? folder : undefined;
  }

  folders(stacks: string[]): number {
    return unique(stacks.map((stack) => this.of(stack).folder)).length;
  }

  /** The environments of the stacks. It is empty unless each stack has one. */
  environments(stacks: string[]): string[] {
    const all = stacks.flatMap((stack) => this.of(stack).environment ?? []);
    // One stack stands for all the environments that give the same result.
    return all.length === stacks.length
      ? sortedUnique(all.flatMap((each) => each.split(", ")))
      : [];
  }

  /** "dev, prod" for stacks in the `known` folder, and otherwise "`logging` (dev, prod)". */
  inWords(stacks: string[], known?: string): string {
    const byFolder = groupBy(unique(stacks), (stack) => this.of(stack).folder);
    const parts = Array.from(byFolder, ([folder, own]) => {
      const all = this.environments(own);
      const environments = all.length > MOST_ENVIRONMENTS ? listed(all) : all.join(", ");
      if (!environments) return listed(own.map(code));
      if (folder === known || folder === "*" || folder === ".") return environments;
      return own.length === 1 && folder.includes("*")
        ? code(own[0])
        : `${code(folder)} (${environments})`;
    });
    return listed(parts, 2);
  }
}

const MOST_ENVIRONMENTS = 5;
