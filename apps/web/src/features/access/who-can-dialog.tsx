import type { WhoCanQuestion } from "@iam-radius/contract";

import { useState } from "react";

import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Labelled } from "../../components/section";

import { ErrorNote, Loading } from "../../components/states";
import { useSelect } from "../../review/use-selection";
import { Caveats } from "./abilities";
import { CopyAsGuardrail } from "./copy-as-guardrail";
import { useWhoCan } from "./use-who-can";
import { WhoCanTable } from "./who-can-table";

export function WhoCanDialog({ onClose }: { onClose: () => void }) {
  const [draft, setDraft] = useState<WhoCanQuestion>({ action: "", resource: "*" });
  const [question, setQuestion] = useState<WhoCanQuestion>();
  const select = useSelect();
  const { data, error, isLoading, refetch } = useWhoCan(question);
  const field = (name: keyof WhoCanQuestion) => ({
    required: true,
    spellCheck: false,
    autoCapitalize: "none",
    className: "field font-mono",
    value: draft[name],
    onChange: (event: { target: HTMLInputElement }) =>
      setDraft({ ...draft, [name]: event.target.value }),
  });
  return (
    <Dialog title="Who can do this?" isWide onClose={onClose}>
      <form
        className="grid items-end gap-3 md:grid-cols-[1fr_2fr_auto]"
        onSubmit={(event) => {
          event.preventDefault();
          if (error && draft === question) void refetch();
          else setQuestion(draft);
        }}
      >
        <Labelled label="Action">
          <input {...field("action")} data-autofocus placeholder="s3:GetObject" />
        </Labelled>
        <Labelled label="Resource: an ARN, or * for any">
          <input {...field("resource")} />
        </Labelled>
        <Button type="submit" variant="primary">
          {error && draft === question ? "Try again" : "Ask"}
        </Button>
      </form>
      <ErrorNote error={error} />
      {isLoading && <Loading>Working it out</Loading>}
      {data && (
        <div aria-live="polite" className="grid grid-cols-1 gap-3">
          <WhoCanTable
            answer={data}
            onSelect={(selection) => {
              onClose();
              select(selection, { show: "graph" });
            }}
          />
          <Caveats answer={data} />
          <CopyAsGuardrail answer={data} />
        </div>
      )}
    </Dialog>
  );
}
