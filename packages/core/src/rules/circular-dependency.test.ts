import { expect, test } from "vitest";
import { parse } from "yaml";
import { findingOf, findingsOf, reportOf, textOf } from "../../test/recordings";
import { analyze } from "../analyze";
import { applyPatch } from "../fixes/patch-apply";
import { reduce } from "../read/reduce";
import { parseTemplate } from "../read/template/parse";
import { file, recordedText } from "../read/test/files";

const RULE = "circular-dependency";
const CYCLIC = recordedText("cfn-cycle-inline-policy", "template.yaml");
const analyzed = async (text) => analyze(await reduce([file("template", text)]));

async function repaired(text) {
  const [{ patches }] = findingOf(await analyzed(text), RULE).fixes;
  return new TextDecoder().decode(applyPatch(file("", text).bytes, patches[0]));
}

const HARMLESS =
  "              # Reads its settings.\n              - { Effect: Allow, Action: ssm:GetParameter, Resource: '*' }\n";
const withMore = CYCLIC.replace(
  "              - Effect: Allow\n                Action: ec2",
  `${HARMLESS}$&`,
);
const asJson = async (text, indent) =>
  JSON.stringify((await parseTemplate(text)).template, null, indent);

test("each link of the cycle has its property and line", async () => {
  const report = await analyzed(CYCLIC);
  expect(findingOf(report, RULE).explanation[0]).toBe(
    "`HostRole` waits for `Host`, through `Properties.Policies[0].PolicyDocument.Statement[0].Resource[1]` at line 24.",
  );
  expect(report.edges.filter(({ kind }) => kind === "dependency")).toHaveLength(5);
  expect(report.apply).toBe("fails");
});

test.each([
  ["the whole policy closes it", () => CYCLIC],
  ["one statement of two closes it", () => withMore],
  ["the lines end in CRLF", () => withMore.replaceAll("\n", "\r\n")],
  ["the lines end in CR", () => withMore.replaceAll("\n", "\r")],
  ["it is pasted in a fence", () => `\`\`\`yaml\n${withMore}\`\`\`\n`],
  ["it is JSON", () => asJson(withMore, 2)],
  ["it is JSON on one line", () => asJson(CYCLIC, 0)],
  ["a DependsOn closes it", () => recordedText("cfn-cycle-depends-on", "template.yaml")],
])("the repair has no cycle and the same access where %s", async (_, make) => {
  const old = await make();
  const fixed = await repaired(old);
  const inputs = await reduce([file("old", old), file("new", fixed)]);
  const report = await analyze(inputs, { files: { old: { before: true } } });
  expect(findingsOf(report, RULE)).toEqual([]);
  expect(report.impact.flatMap(({ lost, gained }) => [...lost, ...gained])).toEqual([]);
  expect(fixed.match(/#.*|![A-Z]\w+/g) ?? []).toEqual(
    expect.arrayContaining(old.match(/#.*|![A-Z]\w+/g) ?? []),
  );
});

test("only the closing statement moves, under a name that overwrites nothing", async () => {
  const { Resources } = parse(
    await repaired(withMore.replace("attach-own-disk", "hostrolepolicy")),
    { logLevel: "silent" },
  );
  expect(Resources.HostRole.Properties.Policies[0].PolicyDocument.Statement).toMatchObject([
    { Action: "ssm:GetParameter" },
  ]);
  expect(Resources.HostRolePolicy2.Properties).toMatchObject({
    PolicyName: "HostRolePolicy2",
    PolicyDocument: { Statement: [{ Action: "ec2:AttachVolume" }] },
  });
});

test("the fix says what it costs, and which wildcard can now be narrowed", async () => {
  const text = textOf(findingOf(await reportOf("cfn-cycle-fragment"), RULE).fixes[0]);
  expect(text).toContain("may start before the policy is there");
  expect(text).toContain("`instance/*` can be narrowed to `instance/${Host}`");
});

test("a key policy that closes the cycle gets its own cure", async () => {
  const report = await analyzed(`Resources:
  App: { Type: AWS::IAM::Role, Properties: { Description: !Ref Key } }
  Key:
    Type: AWS::KMS::Key
    Properties:
      KeyPolicy: { Statement: [{ Effect: Allow, Action: "kms:*", Resource: "*", Principal: { AWS: !GetAtt App.Arn } }] }
`);
  expect(textOf(findingOf(report, RULE).fixes[0])).toContain("In the policy of `Key`");
});

test("what a repair moves is copied from the file, and is not stored", async () => {
  const secret = CYCLIC.replace(
    "              - Effect: Allow\n                Action: ec2",
    "              # hunter2\n              - Condition: { StringEquals: { sts:ExternalId: hunter3 } } # hunter4\n                Effect: Allow\n                Action: ec2",
  );
  expect(JSON.stringify(await reduce([file("template", secret)]))).not.toContain("hunter");
  expect(await repaired(secret)).toMatch(/AWS::IAM::Policy.*hunter2.*hunter3.*hunter4/s);
});
