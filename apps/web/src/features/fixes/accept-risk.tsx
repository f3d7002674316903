import { useState } from "react";
import { Button } from "../../components/button";
import { CodeBlock } from "../../components/code-block";
import { Dialog } from "../../components/dialog";
import { Labelled } from "../../components/section";

const DAYS_ACCEPTED = 90;

function defaultExpiry(): string {
  return new Date(Date.now() + DAYS_ACCEPTED * 86_400_000).toISOString().slice(0, 10);
}

type Props = { rule: string; address?: string };

export function AcceptRisk(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" onClick={() => setOpen(true)}>Accept risk</Button>
      {isOpen && (
        <Dialog title="Accept this risk" onClose={() => setOpen(false)}>
          <Lines {...props} />
        </Dialog>
      )}
    </>
  );
}

function Lines({ rule, address }: Props) {
  const [reason, setReason] = useState("");
  const [expires, setExpires] = useState(defaultExpiry);
  const code = JSON.stringify({ rule, address, reason, expires });
  return (
    <>
      <p className="text-fg-2">
        A risk is accepted in your repository, where it is reviewed like any other change. The finding then stops no pipeline until the date that you set.
      </p>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-3">
        <Labelled label="Reason">
          <input data-autofocus className="field" value={reason} onChange={(event) => setReason(event.target.value)} />
        </Labelled>
        <Labelled label="Until">
          <input type="date" className="field" value={expires} onChange={(event) => setExpires(event.target.value)} />
        </Labelled>
      </div>
      <CodeBlock caption="Add to the config file" code={code} />
    </>
  );
}
