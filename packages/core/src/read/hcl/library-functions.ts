// The functions that need a library. The source inside a binary plan does without them.
import { cached } from "@iam-radius/common";
import { RE2JS, type Matcher } from "re2js";
import { parseDocument } from "yaml";
import { decoded, isRegularExpression, replaceText } from "./functions";
import { NOT_KNOWN, required, text, withinLimit, type Functions } from "./operands";
import { FAILURE, type Hcl } from "./values";

const LONGEST_PATTERN = 1000;

function yamlOf(source: string): unknown {
  const document = parseDocument(source, { merge: true, uniqueKeys: false });
  try {
    return document.errors.length > 0 ? undefined : document.toJS({ maxAliasCount: 2000 });
  } catch {
    return undefined;
  }
}

/** The first line names the columns. */
function rowsOf(csv: string): Hcl {
  const [names = [], ...rows] = csv
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split(","));
  if (csv.includes('"')) throw NOT_KNOWN;
  return rows.map((row) => new Map(names.map((name, at) => [name, required(row[at])])));
}

export function libraryFunctions(): Functions {
  const compiled = new Map<string, RE2JS>();

  /** Terraform's own dialect, which takes linear time whoever wrote the pattern. */
  function compile(pattern: string): RE2JS {
    if (pattern.length > LONGEST_PATTERN) throw NOT_KNOWN;
    try {
      return cached(compiled, pattern, () => RE2JS.compile(pattern));
    } catch {
      throw FAILURE;
    }
  }

  function matches([pattern, subject]: Hcl[]): Hcl[] {
    const expression = compile(text(pattern));
    withinLimit(text(pattern).length * text(subject).length);
    const names = Object.keys(expression.namedGroups());
    const valueOf = (match: Matcher): Hcl => {
      if (names.length > 0) return new Map(names.map((name) => [name, match.group(name)]));
      const groups = Array.from({ length: match.groupCount() }, (_, at) => match.group(at + 1));
      return groups.length > 0 ? groups : match.group();
    };
    const found: Hcl[] = [];
    for (const match = expression.matcher(text(subject)); match.find();) found.push(valueOf(match));
    return found;
  }

  function replace(args: Hcl[]): Hcl {
    const [subject, search, replacement] = args;
    if (!isRegularExpression(text(search))) return replaceText(args);
    withinLimit(text(subject).length * (text(search).length + text(replacement).length));
    const match = compile(text(search).slice(1, -1)).matcher(text(subject));
    const group = (name: string) => {
      try {
        return match.group(/^\d+$/.test(name) ? Number(name) : name) ?? "";
      } catch {
        return "";
      }
    };
    let [replaced, end] = ["", 0];
    while (match.find()) {
      replaced += text(subject).slice(end, match.start());
      replaced += text(replacement).replace(/\$\{?(\w+)\}?/g, (_, name: string) => group(name));
      end = match.end();
    }
    return replaced + text(subject).slice(end);
  }

  return {
    csvdecode: ([csv]) => rowsOf(text(csv)),
    regex: (args) => required(matches(args)[0]),
    regexall: matches,
    replace,
    yamldecode: ([source]) => decoded(source, yamlOf),
  };
}
