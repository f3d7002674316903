import { parseSelection } from "@iam-radius/views";
import { useState } from "react";
import { Button } from "../../components/button";
import { Section } from "../../components/section";
import { ErrorNote } from "../../components/states";
import { useView } from "../../review/use-view";
import { AccessDialog } from "./access-dialog";
import { AccessTable } from "./access-table";
import { PolicyDiff } from "./policy-diff";

/** A finding's fix comes next, and must stay in sight. */
const BRIEF = { tables: 2, lines: 3, documents: 0 };
const ROOMY = { tables: 3, lines: 8, documents: 2 };
const MOST_STATEMENTS = 3;

function Sections({ selection }: { selection?: string }) {
  const [isOpen, setOpen] = useState(false);
  const room = parseSelection(selection)?.kind === "finding" ? BRIEF : ROOMY;
  const { data, error } = useView("access", { selection, ...room });
  if (!data) return <ErrorNote error={error} />;
  const { tables, documents } = data;
  const showAll = (
    <Button size="small" variant="ghost" onClick={() => setOpen(true)}>
      Show all
    </Button>
  );
  return (
    <>
      {tables.total > 0 && (
        <Section title="Access" aside={showAll}>
          {tables.rows.map((table) => (
            <AccessTable key={table.key} table={table} />
          ))}
        </Section>
      )}
      {documents.rows.length > 0 && (
        <Section title="Policy text" aside={tables.total === 0 && showAll}>
          {documents.rows.map((document) => (
            <PolicyDiff key={document.id} document={document} mostStatements={MOST_STATEMENTS} />
          ))}
        </Section>
      )}
      {isOpen && <AccessDialog selection={selection} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The inspector's part on effective access. Selecting something else closes its dialog and its lines. */
export function AccessSection({ selection }: { selection?: string }) {
  return <Sections key={selection} selection={selection} />;
}
