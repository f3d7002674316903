import { NODE_KINDS } from "@iam-radius/common";
import type { Ability, WhoCanAnswer, WhoCanRow } from "@iam-radius/contract";
import { counted } from "@iam-radius/views";
import { Tag, type Tone } from "../../components/marks";

const WORDS: Record<Ability, string> = {
  yes: "Yes",
  partly: "Partly",
  conditional: "On a condition",
  raced: "In some orders",
  unknown: "Cannot tell",
  no: "No",
};

const MOST = { rows: 200, workloads: 3 };

function toneOf({ before, after }: WhoCanRow): Tone | undefined {
  if (before === after) return undefined;
  if (after === "raced") return "raced";
  if (after === "no" || before === "yes") return "lost";
  return before === "no" || after === "yes" ? "gained" : "unknown";
}

function aboutPrincipal({ principal, account, workloads }: WhoCanRow): string {
  const runs =
    workloads.length > MOST.workloads
      ? counted(workloads.length, "workload")
      : workloads.map(({ name }) => name).join(", ");
  return [NODE_KINDS[principal.kind].noun, account && `in ${account}`, runs && `for ${runs}`]
    .filter(Boolean)
    .join(" ");
}

export function WhoCanTable({ answer: { rows, compares } }: { answer: WhoCanAnswer }) {
  if (rows.length === 0) return <p>Nobody in the inputs.</p>;
  const heads = ["Principal", ...(compares ? ["Before", "After"] : ["Can"]), "Through"];
  return (
    <>
      <table className="w-full text-left text-small [&_:is(td,th)]:py-1.5 [&_:is(td,th)]:pr-3 [&_:is(td,th)]:align-top">
        <thead className="text-fg-3">
          <tr>
            {heads.map((head) => (
              <th key={head} scope="col" className="font-medium">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST.rows).map((row) => (
            <tr key={`${row.principal.id} ${row.account}`} className="border-t">
              <th scope="row" className="font-medium wrap-anywhere">
                {row.principal.name}
                <span className="block font-normal text-fg-3">{aboutPrincipal(row)}</span>
              </th>
              {compares && <td>{WORDS[row.before]}</td>}
              <td>
                {toneOf(row) ? <Tag tone={toneOf(row)}>{WORDS[row.after]}</Tag> : WORDS[row.after]}
              </td>
              <td className="wrap-anywhere">
                {row.through.map(({ policy, position, sid }) => (
                  <span key={`${policy.id} ${position}`} className="block">
                    {policy.name} <span className="text-fg-3">statement {sid ?? position}</span>
                  </span>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MOST.rows && (
        <p className="text-small text-fg-3">
          And {counted(rows.length - MOST.rows, "more principal")}. <code>iam-radius who-can</code>{" "}
          lists them all.
        </p>
      )}
    </>
  );
}
