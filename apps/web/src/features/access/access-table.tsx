import { type AccessTable as Table } from "@iam-radius/views";
import { More } from "../../review/more";
import { AccessLine } from "./access-line";
import { LinkList, SelectLink } from "./links";

/** What principals that are alike lose and gain, by service and access level, and what relies on them. */
export function AccessTable({ table, onMore }: { table: Table; onMore: () => void }) {
  const { title, account, principals, lines, unreadPolicies, workloads, dependents } = table;
  const [only] = principals.total === 1 ? principals.rows : [];
  return (
    <div role="group" aria-label={`Access of ${title}`} className="grid grid-cols-1 gap-1">
      <p className="font-medium wrap-anywhere">
        {only ? <SelectLink link={only} /> : title}
        {account && <span className="font-normal text-fg-3"> in account {account}</span>}
      </p>
      {lines.total > 0 && (
        <div className="divide-y overflow-hidden rounded-lg border">
          {lines.rows.map((line, position) => (
            <AccessLine key={position} line={line} />
          ))}
        </div>
      )}
      <More count={lines.total - lines.rows.length} onClick={onMore} />
      <div>
        <LinkList label="The inputs do not show all the text of" sample={unreadPolicies} />
        {!only && <LinkList label="Principals" sample={principals} />}
        <LinkList label="Workloads" sample={workloads} />
        <LinkList label="Assumed by" sample={dependents} />
      </div>
    </div>
  );
}
