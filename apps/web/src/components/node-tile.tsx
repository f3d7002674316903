import { partOf } from "@iam-radius/common";
import type { NodeKind } from "@iam-radius/contract";
import { clsx } from "clsx";
import {
  Box,
  Building2,
  Container,
  Database,
  Fence,
  Network,
  ToggleRight,
  GitBranch,
  Globe,
  IdCard,
  KeyRound,
  Server,
  ShieldCheck,
  SquareFunction,
  Text,
  TextQuote,
  User,
  UserKey,
  Users,
  type LucideIcon,
} from "lucide-react";
import { createElement } from "react";

const SHAPES: Partial<Record<ReturnType<typeof partOf>, string>> = {
  principal: "rounded-full",
  outsider: "rounded-full",
  policy: "rounded-[3px] [clip-path:polygon(0_0,70%_0,100%_30%,100%_100%,0_100%)]",
};

const ICONS: Record<NodeKind, LucideIcon> = {
  role: UserKey,
  user: User,
  group: Users,
  "permission-set": ShieldCheck,
  "sso-user": User,
  "sso-group": Users,
  principal: Globe,
  policy: Text,
  "inline-policy": TextQuote,
  "instance-profile": IdCard,
  workload: Box,
  resource: Database,
  statement: TextQuote,
  setting: ToggleRight,
  account: Building2,
  unit: Network,
  "control-policy": Fence,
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
  return createElement(closer ?? ICONS[kind], { size: 15 });
}

/** Square for a workload, round for a principal, with a cut corner for a policy. */
export function NodeTile({ kind, noun }: Props) {
  return (
    <span
      className={clsx(
        "grid size-7 shrink-0 place-items-center bg-tint text-word",
        SHAPES[partOf({ kind })] ?? "rounded-md",
      )}
    >
      <NodeIcon kind={kind} noun={noun} />
    </span>
  );
}
