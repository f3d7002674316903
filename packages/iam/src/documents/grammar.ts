// What AWS refuses in a policy document.
import { code, formatCount, hasPlaceholder, isMasked } from "@iam-radius/common";
import { CURRENT_VERSION } from "./parse";
import type { Grammar, PolicyDocument, Statement } from "./types";

/** Where the document is written. */
export type Site = {
  /** Absent where the inputs do not show it. */
  partition?: string;
  /** The bucket's name. */
  name?: string;
};

/** `certain` is false where only third parties report the refusal. */
export type Fault = { problem: string; certain: boolean; statement?: Statement };

type Check = (statement: Statement, site: Site) => string | false | undefined;

const PARTITIONS = /^aws(?:-cn|-us-gov|-eusc|-iso(?:-[bef])?)?$/;
const OPERATOR =
  /^(?:For(?:AllValues|AnyValue):)?(?:Null|(?:String(?:Not)?(?:Equals(?:IgnoreCase)?|Like)|(?:Numeric|Date)(?:(?:Not)?Equals|(?:Less|Greater)Than(?:Equals)?)|Bool|BinaryEquals|(?:Not)?IpAddress|Arn(?:Not)?(?:Equals|Like))(?:IfExists)?)$/i;

const isShown = (text: string) => !hasPlaceholder(text) && !isMasked(text);
const quoted = (text: string) => code(text.slice(0, 100));

function firstAmong(values: string[] | undefined, isWrong: (value: string) => boolean) {
  const found = values?.find((value) => isShown(value) && isWrong(value));
  return found === undefined ? undefined : quoted(found);
}

const plainSid: Check = ({ sid }) => {
  const wrong = firstAmong(sid ? [sid] : [], (text) => /[^A-Za-z0-9]/.test(text));
  return wrong && `the Sid ${wrong} holds something else than letters and digits`;
};

const hasAction: Check = ({ actions }) => actions.values.length === 0 && "it has no Action";

const hasResource: Check = ({ resources, hidesElements }) =>
  !hidesElements && !resources?.values.length && "it has no Resource";

const hasPrincipal: Check = ({ principals, hidesElements }) =>
  !hidesElements && !principals?.values.length && "it has no Principal";

const lacksPrincipal: Check = ({ principals }) =>
  principals && "it has a Principal, which only a trust policy or a resource's policy may have";

const actionShapes: Check = ({ actions }) => {
  const wrong = firstAmong(actions.values, (text) => !/^(?:\*|[\w.*?-]+:[^:]*)$/.test(text.trim()));
  return wrong && `the action ${wrong} is not of the form \`service:Name\``;
};

const resourceShapes: Check = ({ resources }, site) => {
  const values = resources?.values.filter((text) => text !== "*" && !text.startsWith("${"));
  const noArn = firstAmong(values, (text) => !text.startsWith("arn:"));
  if (noArn) return `the resource ${noArn} is neither an ARN nor \`*\``;
  const elsewhere = firstAmong(values, (text) => {
    const [, partition = "*"] = text.split(":", 2);
    if (/[*?$]/.test(partition)) return false;
    return site.partition ? partition !== site.partition : !PARTITIONS.test(partition);
  });
  if (elsewhere) return `the resource ${elsewhere} is not of this account's partition`;
  const regional = firstAmong(values, (text) =>
    /^arn:[^:]*:(?:iam:[a-z][\w-]*:|s3:[a-z][\w-]*::)/.test(text),
  );
  return regional && `the resource ${regional} names a region, which IAM's ARNs and buckets' lack`;
};

const principalForms: Check = ({ principals }) => {
  const values = principals?.values ?? [];
  const type = firstAmong(
    values.map((each) => each.type),
    (text) => !["AWS", "Service", "Federated", "CanonicalUser"].includes(text),
  );
  if (type) return `${type} is no type of principal, and types are case-sensitive`;
  const service = firstAmong(
    values.filter((each) => each.type === "Service").map(({ value }) => value),
    (text) => !/[.*$]/.test(text),
  );
  return service && `the service ${service} lacks its domain, \`.amazonaws.com\``;
};

/** Outside `!Sub`, CloudFormation passes `${AWS::Region}` on as text. No variable may stand in those fields. */
const substituted: Check = ({ resources, principals }) => {
  const arns = [
    ...(resources?.values ?? []),
    ...(principals?.values ?? []).map((each) => each.value),
  ];
  const wrong = firstAmong(arns, (text) => /^arn:(?:[^:$]*:){0,3}\$(?:\{\$\})?\{AWS::/.test(text));
  return wrong && `${wrong} holds a pseudo parameter as plain text, which needs \`!Sub\``;
};

const knownOperators: Check = ({ conditions }) => {
  const wrong = firstAmong(
    conditions.map(({ operator }) => operator),
    (text) => !OPERATOR.test(text),
  );
  return wrong && `${wrong} is no condition operator`;
};

const latin1: Check = (statement) =>
  statement.known &&
  /[^\0-\xff]/.test(JSON.stringify(statement)) &&
  "it holds a character beyond Latin-1, such as a typographic quote or dash";

const trustElements: Check = ({ principals, resources, actions }) => {
  if (resources) return "it has a Resource, which a trust policy may not have";
  if (principals?.negated) return "it has a NotPrincipal, which a trust policy may not have";
  if (principals?.isBare) return 'its Principal is a bare `"*"`, which a trust policy may not have';
  const wrong = actions.negated
    ? undefined
    : firstAmong(actions.values, (text) => !/^sts:/i.test(text));
  return wrong && `the action ${wrong} is not one of \`sts:\``;
};

const ownBucket: Check = ({ resources, actions }, { name }) => {
  const bucketOf = (text: string) => /^arn:[^:]+:s3:::([^/*?$]+)(?:\/|$)/.exec(text)?.[1];
  const isOther = (text: string) => !!name && isShown(name) && (bucketOf(text) ?? name) !== name;
  const other = resources?.negated ? undefined : firstAmong(resources?.values, isOther);
  if (other) return `the resource ${other} is another bucket`;
  const arns = resources?.values ?? [];
  if (actions.negated || resources?.negated || !arns.length || !arns.every(bucketOf)) return false;
  const fitsOnly = (kind: RegExp) => actions.values.every((text) => kind.test(text));
  if (fitsOnly(/^s3:(?:Get|Put|Delete)Object\w*$/i) && !arns.some((arn) => arn.includes("/")))
    return "its actions are on objects, and its resources name only the bucket: add `/*`";
  const isOnBucket = fitsOnly(/^s3:(?:List|Get|Put|Delete)Bucket\w*$/i);
  return (
    isOnBucket &&
    arns.every((arn) => arn.includes("/")) &&
    "its actions are on the bucket, and its resources name only objects"
  );
};

const wholeOfSns: Check = ({ actions }) =>
  !actions.negated &&
  actions.values.some((text) => /^sns:\*$/i.test(text)) &&
  "a topic's policy must name each action, and not `sns:*`";

const fewActions: Check = ({ actions }) =>
  actions.values.length > 7 && "a statement of a queue's policy may have seven actions";

const onlyDenies: Check = ({ effect, actions }) =>
  effect === "Allow"
    ? "a resource control policy may only deny"
    : !actions.negated &&
      actions.values.includes("*") &&
      "a resource control policy must name its services, and not `*`";

const IAM = [hasAction, plainSid, actionShapes, knownOperators, latin1, substituted];
const IDENTITY = [lacksPrincipal, hasResource, ...IAM, resourceShapes];

const GRAMMARS: Record<Grammar, { checks: Check[]; reported?: Check[]; size?: number }> = {
  managed: { checks: IDENTITY },
  inline: { checks: IDENTITY },
  trust: { checks: [hasPrincipal, principalForms, trustElements, ...IAM] },
  bucket: {
    checks: [
      hasPrincipal,
      principalForms,
      substituted,
      hasResource,
      hasAction,
      knownOperators,
      ownBucket,
    ],
    size: 20_480,
  },
  // KMS accepts a statement without an action or a resource, and it has no effect.
  key: { checks: [hasPrincipal, principalForms], size: 32_768 },
  topic: { checks: [hasAction, principalForms], reported: [wholeOfSns] },
  queue: { checks: [hasAction, principalForms], reported: [fewActions] },
  scp: { checks: [lacksPrincipal, hasAction, actionShapes, knownOperators], size: 10_240 },
  rcp: { checks: [hasPrincipal, hasAction, onlyDenies, knownOperators], size: 5120 },
  resource: { checks: [hasAction] },
};

function wholeProblem(document: PolicyDocument, grammar: Grammar): string | undefined {
  const { state, statements, version, size = 0, problem } = document;
  if (state === "malformed" || state === "unknown") return problem;
  const most = GRAMMARS[grammar].size ?? Infinity;
  if (size > most)
    return `it has ${formatCount(size)} characters, past the limit of ${formatCount(most)}`;
  if (!["managed", "inline", "trust"].includes(grammar)) return undefined;
  if (state === "known" && statements.length === 0) return "it has no statement";
  if (grammar === "managed" && version !== CURRENT_VERSION)
    return `a managed policy must have the Version ${code(CURRENT_VERSION)}`;
  if (version && version !== CURRENT_VERSION && version !== "2008-10-17")
    return `${quoted(version)} is no Version: write ${code(CURRENT_VERSION)}`;
  const sids = statements.flatMap(({ sid }) => (sid && isShown(sid) ? sid : []));
  const twice = sids.find((sid, at) => sids.indexOf(sid) < at);
  return twice && `two statements have the Sid ${quoted(twice)}`;
}

/** What AWS refuses in the document, as far as its text is known. */
export function faultsOf(document: PolicyDocument, grammar: Grammar, site: Site = {}): Fault[] {
  const { checks, reported = [] } = GRAMMARS[grammar];
  const whole = wholeProblem(document, grammar);
  const faults: Fault[] = whole ? [{ problem: whole, certain: true }] : [];
  const all = [...checks, ...reported];
  for (const statement of document.statements) {
    for (const check of all) {
      const problem = check(statement, site);
      if (problem) faults.push({ problem, statement, certain: !reported.includes(check) });
    }
  }
  return faults;
}
