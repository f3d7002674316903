import { code, listed } from "@iam-radius/common";
import type { Fix, FixStep } from "@iam-radius/contract";
import type { Cut, Cycle, Link } from "../model/cycle";
import { adviceFix } from "./advice";

const NEXT = { text: "CloudFormation should then accept the template, with the same permissions." };

function patchedSteps({ policies, dropped, narrowable }: Cut): FixStep[] {
  const moved = policies.flatMap(({ id, holder }) => [
    `Move the statements that close the cycle out of ${code(holder)}, into a new \`AWS::IAM::Policy\` called ${code(id)}. It may wait for both sides.`,
    `What runs as ${code(holder)} does not wait for ${code(id)}, so it may start before the policy is there: have it retry. A \`DependsOn\` on the policy would bring the cycle back.`,
  ]);
  const unordered = dropped.map(
    ({ from, to, line }) =>
      `Take ${code(to)} out of the \`DependsOn\` of ${code(from)} (line ${line}). ${code(from)} may then start before ${code(to)} is there: have it retry.`,
  );
  const narrowed = narrowable.map(
    ({ wildcard, narrowed: one }) =>
      `With the cycle cut, ${code(wildcard)} can be narrowed to ${code(one)} in a \`!Sub\`.`,
  );
  return [...moved, ...unordered, ...narrowed].map((text) => ({ text }));
}

function adviceFor(links: Link[]): string {
  const through = (pattern: RegExp) => links.find(({ property }) => pattern.test(property));
  const [attached, naming] = [through(/ManagedPolicyArns/), through(/Policy\w*\..*Principal/)];
  if (attached) {
    return `Attach from the policy's side: take ${code(attached.to)} out of the \`ManagedPolicyArns\` of ${code(attached.from)}, and name ${code(attached.from)} in the policy's own \`Roles\`, \`Users\` or \`Groups\`.`;
  }
  if (naming) {
    return `In the policy of ${code(naming.from)} (line ${naming.line}), name the account as the principal, and grant ${code(naming.to)} its access in an \`AWS::IAM::Policy\`. For a bucket, queue or topic, move the policy to a resource of its own instead.`;
  }
  const group = through(/SecurityGroup(Ingress|Egress)/);
  if (group)
    return `Move the rule of ${code(group.from)} at line ${group.line} to an \`AWS::EC2::SecurityGroupIngress\` or \`Egress\` resource of its own.`;
  return `Give one of ${listed(links.map(({ to }) => code(to)))} a fixed name, and write its name or ARN as text with \`!Sub\`. Text makes no link.`;
}

export function cutCycle({ links, cut }: Cycle): Fix {
  if (!cut) return adviceFix("Cut one link", adviceFor(links), NEXT);
  return {
    title: "Take the template with the cycle cut",
    gap: "short",
    steps: [...patchedSteps(cut), NEXT],
    patches: [cut.patch],
  };
}
