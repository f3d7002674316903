import { orNothing, unique } from "@iam-radius/common";
import {
  CONFIG_FILE,
  guardrailLines,
  type WhoCanAnswer,
  type WhoCanRow,
} from "@iam-radius/contract";
import { CodeBlock } from "../../components/code-block";

type Row = Pick<WhoCanRow, "principal" | "after">;

const KINDS = ["role", "user", "group", "permission-set", "sso-user", "sso-group"];

function patternOf({ principal: { id, kind, name } }: Row): string[] {
  if (kind === "principal") return /^\d{12}$/.test(name) ? [`account/${name}`] : [];
  // Identity Center's people are shown by a label, and known by the id that ends their own.
  return KINDS.includes(kind)
    ? [`${kind}/${kind.startsWith("sso-") ? id.split(":").at(-1) : name}`]
    : [];
}

/** "Nobody else may", from the answer as it stands after the change. */
export function CopyAsGuardrail({
  answer: { action, resource, rows, indirect = [] },
}: {
  answer: WhoCanAnswer;
}) {
  const able = [...rows, ...indirect].filter(({ after }) => after !== "no" && after !== "unknown");
  const lines = guardrailLines({
    name: `Nobody else uses ${action}${resource === "*" ? "" : ` on ${resource}`}`.slice(0, 200),
    never: {
      principals: ["*"],
      except: orNothing(unique(able.flatMap(patternOf))),
      actions: [action],
      resources: [resource],
    },
  });
  return (
    <details>
      <summary className="w-fit text-small font-medium text-fg-2">
        Keep it this way, with a guardrail
      </summary>
      <div className="mt-2 grid grid-cols-1">
        <CodeBlock caption={`Add to ${CONFIG_FILE}`} code={lines} />
      </div>
    </details>
  );
}
