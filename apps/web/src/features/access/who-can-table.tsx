import { NODE_KINDS } from "@iam-radius/common";
import type { IndirectRow, WhoCanAnswer, WhoCanRow } from "@iam-radius/contract";
import { counted, type Selection, waySelection } from "@iam-radius/views";
import { ArrowRight } from "lucide-react";
import { Tag } from "../../components/marks";
import { NodeIcon } from "../../components/node-tile";
import { useOpened } from "../../review/more";
import { ABILITY_WORDS, fateOfAnswer } from "./abilities";

const MOST_WORKLOADS = 3;
const LINK =
  "min-h-6 text-left underline decoration-rule-strong underline-offset-2 hover:decoration-current";

type Props = { answer: WhoCanAnswer; onSelect: (selection: Selection) => void };

function aboutPrincipal(row: WhoCanRow | IndirectRow): string {
  const workloads = "workloads" in row ? row.workloads : [];
  const runs =
    workloads.length > MOST_WORKLOADS
      ? counted(workloads.length, "workload")
      : workloads.map(({ name }) => name).join(", ");
  return [
    NODE_KINDS[row.principal.kind].noun,
    row.account && `in ${row.account}`,
    runs && `for ${runs}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function WhoCanTable({ answer, onSelect }: Props) {
  const { rows, indirect = [] } = answer;
  return (
    <>
      {rows.length === 0 && <p>Nobody in the inputs.</p>}
      <Rows title="As themselves" last="Through" rows={rows} answer={answer} onSelect={onSelect} />
      <Rows
        title="After assuming a role"
        last="Path"
        rows={indirect}
        answer={answer}
        onSelect={onSelect}
      />
    </>
  );
}

type RowsProps = Props & { title: string; last: string; rows: (WhoCanRow | IndirectRow)[] };

function Rows({ title, last, rows: all, answer, onSelect }: RowsProps) {
  const { rows, more } = useOpened({ total: all.length, rows: all }, 50);
  if (rows.length === 0) return null;
  const { compares, action, resource } = answer;
  const topic = resource === "*" ? action : `${action} ${resource}`;
  const heads = ["Principal", ...(compares ? ["Before", "After"] : ["Can"]), last];
  return (
    <>
      <table className="w-full text-left text-small [&_:is(td,th)]:py-1.5 [&_:is(td,th)]:pr-3 [&_:is(td,th)]:align-baseline">
        <caption className="text-left text-body font-semibold">{title}</caption>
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
          {rows.map((row) => {
            const { principal, account, before, after } = row;
            return (
              <tr key={`${principal.id} ${account}`} className="border-t">
                <th scope="row" className="font-medium wrap-anywhere">
                  <button
                    type="button"
                    title="Draw its way"
                    className={LINK}
                    onClick={() => onSelect(waySelection({ id: principal.id, account, topic }))}
                  >
                    {principal.name}
                  </button>
                  <span className="block font-normal text-fg-3">{aboutPrincipal(row)}</span>
                </th>
                {compares && <td>{ABILITY_WORDS[before]}</td>}
                <td>
                  {before === after ? (
                    ABILITY_WORDS[after]
                  ) : (
                    <Tag tone={fateOfAnswer(row) ?? "unknown"}>{ABILITY_WORDS[after]}</Tag>
                  )}
                </td>
                <td className="wrap-anywhere">
                  {"path" in row ? <Hops row={row} /> : <Through row={row} onSelect={onSelect} />}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {more}
    </>
  );
}

function Through({ row, onSelect }: { row: WhoCanRow } & Pick<Props, "onSelect">) {
  return (
    <>
      {row.through.map(({ policy, position, sid }) => (
        <span key={`${policy.id} ${position}`} className="block">
          <button type="button" className={LINK} onClick={() => onSelect(`node:${policy.id}`)}>
            {policy.name}
          </button>{" "}
          <span className="text-fg-3">statement {sid ?? position}</span>
        </span>
      ))}
      {row.conditions?.map((condition) => (
        <code key={condition} className="block text-fg-2">
          {condition}
        </code>
      ))}
    </>
  );
}

function Hops({ row }: { row: IndirectRow }) {
  return (
    <ol className="flex flex-wrap gap-1">
      {row.path.map(({ id, kind, name }) => (
        <li key={id} className="flex items-center gap-1 text-fg-3">
          assumes <ArrowRight size={12} />
          <span className="flex items-center gap-1 rounded-md border border-rule-strong px-1.5 py-0.5 font-medium text-fg">
            <NodeIcon kind={kind} /> {name}
          </span>
        </li>
      ))}
    </ol>
  );
}
