import { expressionOf, OPAQUE, parseFile, referenceTo } from "@iam-radius/hcl";
import { libraryFunctions } from "@iam-radius/hcl/libraries";
import { expect, test } from "vitest";
import { newEvaluator } from "./evaluator";
import { plainOf, secretsIn } from "./plain";

const arn = { address: "aws_iam_role.a", attribute: "arn" };

const A_SYMBOL = expect.stringMatching(/^⟨[^⟩]*‖[^⟩]*⟩$/);

function valueOf(source) {
  const { attributes, errorLine } = parseFile(`value = ${source}`);
  expect(errorLine).toBeUndefined();
  const names = (name) => (name === "arn" ? referenceTo(arn) : OPAQUE);
  return newEvaluator(() => [libraryFunctions()]).valueOf(
    expressionOf({ attributes }, "value"),
    names,
  );
}

const evaluate = (source) =>
  JSON.parse(JSON.stringify(plainOf(valueOf(source)), (_, value) => value?.unknown ?? value));

test.each([
  ["1 + 2 * 3 - -1", 8],
  ["(1 + 2) * 3", 9],
  ["!true || 2 >= 2 && 1 != 2", true],
  ["true ? 1 : false ? 2 : 3", 1],
  ["false ? 1 : false ? 2 : true ? 3 : 4", 3],
  ["(true ? false : true) ? 1 : 2", 2],
  ['" a ${1} $${b} \\u00e9\\n"', " a 1 ${b} é\n"],
  ['"${[1]}"', [1]],
  ['"%{ for x in [1, 2] }<${x}>%{ endfor } %{ if false }a%{ else }b%{ endif }"', "<1><2> b"],
  ['"a ${~ "b" ~} c"', "abc"],
  ["<<-EOT\r\n    a ${1}\r\n      b\r\n    EOT\r\n", "a 1\n  b\n"],
  ['{ a = 1, ("b") = 2, "c d" : 3 }', { a: 1, b: 2, "c d": 3 }],
  ["[{ a = [1] }, { a = [2] }][*].a[0]", [1, 2]],
  ["[{ a = [1] }, { a = [2] }].*.a[0]", [1]],
  ['{ for k, v in { b = 1, a = 1, c = 2 } : v => k... if k != "c" }', { 1: ["a", "b"] }],
  ['[for k, v in toset(["b", "a", "b"]) : k]', ["a", "b"]],
  ["merge([{ a = 1 }, { b = 2 }]...)", { a: 1, b: 2 }],
  ['try({}.a, lookup({}, "a", null), 1)', null],
  ["[can({}.a), can(1)]", [false, true]],
  ['format("%s-%d", upper("a"), length(flatten([[1], [2, [3]]])))', "A-3"],
  ['jsonencode({ b = 1, a = ["x"] })', '{"a":["x"],"b":1}'],
  ["false && missing", false],
  ["arn != null", true],
  ["[arn, 1]", [{ $unknown: [arn] }, 1]],
  ['"${arn}/*"', { $unknown: [arn], text: "⟨aws_iam_role.a.arn⟩/*" }],
  ["jsonencode({ AWS = arn })", { $unknown: [arn], text: '{"AWS":"⟨aws_iam_role.a.arn⟩"}' }],
  ['missing ? arn : "other"', { $unknown: [arn], opaque: true, text: A_SYMBOL }],
  ["md5(arn)", { $unknown: [arn], opaque: true, text: A_SYMBOL }],
  ["{}.a", { $unknown: [], opaque: true, text: A_SYMBOL }],
  [
    'jsondecode("{\\"a\\": \\"${arn}/*\\"}").a',
    { $unknown: [arn], text: "⟨aws_iam_role.a.arn⟩/*" },
  ],
  ['yamldecode("a: [${arn}]")', { a: [{ $unknown: [arn] }] }],
  ["yamlencode({ a = arn })", { $unknown: [arn], text: '"a": "⟨aws_iam_role.a.arn⟩"\n' }],
  ["{ a = {}.b, c = 1 }.c", 1],
  ["true ? { a = 1 } : missing", { a: 1 }],
  ["12345678901234567890", "12345678901234567890"],
  ['replace("a-1", "/-([0-9])/", "_$1")', "a_1"],
  ['regexall("[a-z]", "a1b")', ["a", "b"]],
  ['yamldecode("a: [1, b]")', { a: [1, "b"] }],
])("%s", (source, expected) => {
  expect(evaluate(source)).toEqual(expected);
});

test.each([
  ["md5(missing)", "sha1(missing)"],
  ['missing ? "a" : "b"', 'missing ? "b" : "a"'],
  ['concat(missing, ["a"])', 'concat(missing, ["b"])'],
  ["[for x in missing : x if x != 1]", "[for x in missing : x if x != 2]"],
  ['[for x in missing : "a"]', '[for x in missing : "b"]'],
  ["merge({ a = 1 }, missing).a", "merge({ a = 2 }, missing).a"],
  ['lookup(missing, "a", 1)', 'lookup(missing, "a", 2)'],
  ["try(missing.a, 1)", "try(missing.a, 2)"],
  ["try([missing.a], [1])", "try([missing.a], [2])"],
  [
    "convert(missing, object({ a = optional(bool, true) }))",
    "convert(missing, object({ a = optional(bool, false) }))",
  ],
  ["missing.a", "missing.b"],
  ["missing > 1", "missing >= 1"],
])("%s equals itself, and not %s", (one, other) => {
  expect(evaluate(one)).toEqual(evaluate(one));
  expect(evaluate(one)).not.toEqual(evaluate(other));
});

test.each([
  ['split(",", sensitive("one,two"))[1]', ["two"]],
  ['upper(sensitive("one"))', ["ONE"]],
  ['merge({ a = sensitive("one") }, { b = "two" })', ["one"]],
  ['jsonencode({ a = "x-${sensitive("one")}/*", b = "two" })', ["one", "x-one"]],
  ["[for key, _ in sensitive({ one = 1 }) : key]", ["one"]],
  ['nonsensitive(sensitive("one"))', []],
])("the secrets of %s are %j", (source, secrets) => {
  expect(secretsIn(valueOf(source))).toEqual(secrets);
});
