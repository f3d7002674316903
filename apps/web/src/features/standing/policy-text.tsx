import type { StatementView } from "@iam-radius/views";
import { Section } from "../../components/section";
import { Pending } from "../../components/states";
import { useOpened } from "../../review/more";
import { useView } from "../../review/use-view";
import { Statement } from "../access/statement";

/** A node's own document in full, with what the apply does to it. */
export function PolicyText({ id, title }: { id: string; title: string }) {
  const query = useView("policyText", { id });
  const statements = query.data?.statements;
  return (
    <Section title={title}>
      {!query.data && <Pending query={query} />}
      {query.data && !statements && <p className="text-fg-3">These files do not show it.</p>}
      {statements && <Statements statements={statements} />}
    </Section>
  );
}

function Statements({ statements }: { statements: StatementView[] }) {
  const { rows, more } = useOpened({ total: statements.length, rows: statements }, 6);
  return (
    <>
      {rows.map((statement, position) => (
        <Statement key={position} statement={statement} />
      ))}
      {more}
    </>
  );
}
