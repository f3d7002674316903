import type { WhatIfQuery } from "@iam-radius/contract";
import { FlaskConical } from "lucide-react";
import { Button } from "../../components/button";
import { useSession } from "../../review/session";
import { useSetViewState, useViewState } from "../../review/use-view-state";
import { FRESH_VIEW } from "../../review/view-state";

/** The predictor runs on the server, so an exported file has no what-if. */
export function WhatIfButtons({ target }: { target: Omit<WhatIfQuery, "action"> }) {
  const session = useSession();
  const { whatIf } = useViewState();
  const setState = useSetViewState();
  if (!session || whatIf) return null;
  const ask = (action: WhatIfQuery["action"]) =>
    setState({ ...FRESH_VIEW, whatIf: { action, ...target } });
  return (
    <div role="group" aria-label="What if" className="flex items-center gap-2 text-small text-fg-2">
      <FlaskConical size={14} />
      <span className="mr-auto">What if it is</span>
      <Button size="small" onClick={() => ask("destroy")}>
        Destroyed
      </Button>
      <Button size="small" onClick={() => ask("replace")}>
        Replaced
      </Button>
    </div>
  );
}
