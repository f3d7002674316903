import type { NodeKind } from "@iam-radius/contract";
import { clsx } from "clsx";
import {
  Box,
  Container,
  Database,
  GitBranch,
  Globe,
  IdCard,
  KeyRound,
  type LucideIcon,
  Server,
  ShieldCheck,
  SquareFunction,
  Text,
  TextQuote,
  User,
  UserKey,
  Users,
} from "lucide-react";
import { createElement } from "react";

const SHAPES = {
  workload: "rounded-md",
  principal: "rounded-full",
  policy: "rounded-[3px] [clip-path:polygon(0_0,70%_0,100%_30%,100%_100%,0_100%)]",
};

const KINDS: Record<NodeKind, [LucideIcon, keyof typeof SHAPES]> = {
  role: [UserKey, "principal"],
  user: [User, "principal"],
  group: [Users, "principal"],
  "permission-set": [ShieldCheck, "principal"],
  "sso-user": [User, "principal"],
  "sso-group": [Users, "principal"],
  principal: [Globe, "principal"],
  policy: [Text, "policy"],
  "inline-policy": [TextQuote, "policy"],
  "instance-profile": [IdCard, "workload"],
  workload: [Box, "workload"],
  resource: [Database, "workload"],
};

const BY_NOUN: [RegExp, LucideIcon][] = [
  [/function/i, SquareFunction],
  [/ECS|task|pod|service account/i, Container],
  [/instance|node|cluster/i, Server],
  [/repository|pipeline/i, GitBranch],
  [/key|secret/i, KeyRound],
];

type Props = { kind: NodeKind; noun?: string };

export function NodeIcon({ kind, noun = "" }: Props) {
  const isBroad = kind === "workload" || kind === "resource";
  const closer = isBroad ? BY_NOUN.find(([pattern]) => pattern.test(noun))?.[1] : undefined;
  return createElement(closer ?? KINDS[kind][0], { size: 15 });
}

/** Square for a workload, round for a principal, with a cut corner for a policy. */
export function NodeTile({ kind, noun }: Props) {
  return (
    <span
      className={clsx(
        "grid size-7 shrink-0 place-items-center bg-tint text-word",
        SHAPES[KINDS[kind][1]],
      )}
    >
      <NodeIcon kind={kind} noun={noun} />
    </span>
  );
}
