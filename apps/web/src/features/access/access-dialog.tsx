import { useDeferredValue, useState } from "react";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Labelled } from "../../components/section";
import { Pending } from "../../components/states";
import { MoreContext, useMost } from "../../review/more";
import { useView } from "../../review/use-view";
import { AccessTable } from "./access-table";
import { PolicyDiff } from "./policy-diff";

const STEP = 10;
const MOST = { tables: 200, lines: 10_000 };
const LINES = 100;

/** All that the inspector has room for only a little of. */
export function AccessDialog({ selection, onClose }: { selection?: string; onClose: () => void }) {
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(STEP);
  const [lines, setLines] = useState(LINES);
  const [most, askFor] = useMost();
  const query = useView("access", {
    selection,
    search: useDeferredValue(search),
    tables: shown,
    documents: shown,
    lines,
    most,
  });
  const { tables, documents } = query.data ?? {};
  const hasMore = [tables, documents].some((list) => list && list.total > list.rows.length);
  return (
    <Dialog title="Access, before and after" isWide onClose={onClose}>
      <Labelled label="Find an action, a resource or a principal">
        <input
          type="search"
          data-autofocus
          maxLength={300}
          className="field"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </Labelled>
      {!query.data && <Pending query={query} />}
      {search && tables?.total === 0 && (
        <p className="text-fg-3">No change of access matches that.</p>
      )}
      <MoreContext value={askFor}>
        {tables?.rows.map((table) => (
          <AccessTable
            key={table.key}
            table={table}
            onMore={() => setLines(Math.min(MOST.lines, lines * 3))}
          />
        ))}
      </MoreContext>
      {!search &&
        documents?.rows.map((document) => <PolicyDiff key={document.id} document={document} />)}
      {hasMore && shown < MOST.tables && (
        <Button className="justify-self-start" onClick={() => setShown(shown + STEP)}>
          Show more
        </Button>
      )}
    </Dialog>
  );
}
