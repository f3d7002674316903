import type { WhoCanQuestion } from "@iam-radius/contract";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { call } from "../../api/client";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Labelled } from "../../components/section";
import { Sentence } from "../../components/sentence";
import { ErrorNote, Loading } from "../../components/states";
import type { Session } from "../../review/session";
import { WhoCanTable } from "./who-can-table";

export function WhoCanDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const [draft, setDraft] = useState<WhoCanQuestion>({ action: "", resource: "*" });
  const [question, setQuestion] = useState<WhoCanQuestion>();
  const { data, error, isLoading } = useQuery({
    queryKey: ["who-can", session.request.path, question],
    queryFn: question ? () => call("whoCan", { ...session.request, query: question }) : skipToken,
    staleTime: Infinity,
  });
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
          setQuestion(draft);
        }}
      >
        <Labelled label="Action">
          <input {...field("action")} data-autofocus placeholder="s3:GetObject" />
        </Labelled>
        <Labelled label="Resource: an ARN, or * for any">
          <input {...field("resource")} />
        </Labelled>
        <Button type="submit" variant="primary">
          Ask
        </Button>
      </form>
      <ErrorNote error={error} />
      {isLoading && <Loading>Working it out</Loading>}
      {data && (
        <div aria-live="polite" className="grid grid-cols-1 gap-3">
          <WhoCanTable answer={data} />
          <ul className="grid gap-1 text-small text-fg-3">
            {data.caveats.map((caveat) => (
              <li key={caveat}>
                <Sentence text={caveat} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </Dialog>
  );
}
