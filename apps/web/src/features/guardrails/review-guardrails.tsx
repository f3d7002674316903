import { groupBy } from "@iam-radius/common";
import { guardrailStatus } from "@iam-radius/contract";
import { ShieldCheck, ShieldX } from "lucide-react";
import { useState } from "react";
import { Banner } from "../../components/banner";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { GuardrailRow } from "../../components/guardrail-row";
import { useSummary } from "../../review/summary";
import { useSelect } from "../../review/use-selection";

/** One line that counts a review's guardrails, and opens their list. */
export function ReviewGuardrails() {
  const { guardrails } = useSummary();
  const select = useSelect();
  const [isOpen, setOpen] = useState(false);
  if (guardrails.length === 0) return null;
  const tally = Array.from(
    groupBy(guardrails, guardrailStatus),
    ([status, alike]) => `${alike.length} ${status}`,
  );
  const isNews = guardrails.some(({ introduced }) => introduced);
  const mistaken = guardrails.filter(({ mistakes }) => mistakes.length > 0).length;
  return (
    <Banner
      icon={guardrails.every(({ status }) => status === "held") ? ShieldCheck : ShieldX}
      tone={isNews ? "high" : "low"}
      action={
        <Button size="small" onClick={() => setOpen(true)}>
          Show guardrails
        </Button>
      }
    >
      <b className="font-semibold text-fg">Guardrails:</b> {tally.join(", ")}.
      {mistaken > 0 && ` ${mistaken} may have a mistake.`}
      {isOpen && (
        <Dialog title="Guardrails" isWide onClose={() => setOpen(false)}>
          <ul className="grid gap-3">
            {guardrails.map((result) => (
              <li key={result.source + result.name}>
                <GuardrailRow
                  result={result}
                  terms={result.source === "workspace" ? "Of the workspace" : undefined}
                >
                  {result.selection && (
                    <Button
                      size="small"
                      onClick={() => {
                        setOpen(false);
                        select(result.selection);
                      }}
                    >
                      Show how
                    </Button>
                  )}
                </GuardrailRow>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </Banner>
  );
}
