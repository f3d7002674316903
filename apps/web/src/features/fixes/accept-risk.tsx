import { CONFIG_FILE } from "@iam-radius/contract";
import { useState } from "react";
import { Button } from "../../components/button";
import { CodeBlock } from "../../components/code-block";
import { Dialog } from "../../components/dialog";

export function AcceptRisk({ lines }: { lines: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" onClick={() => setOpen(true)}>
        Accept risk
      </Button>
      {isOpen && (
        <Dialog title="Accept this risk" onClose={() => setOpen(false)}>
          <p className="text-fg-2">
            A risk is accepted in your repository, where that is reviewed like any other change.
            Fill in the reason and the last day. Until then, this finding stops no pipeline.
          </p>
          <CodeBlock caption={`Add to ${CONFIG_FILE}`} code={lines} />
        </Dialog>
      )}
    </>
  );
}
