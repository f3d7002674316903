import type { WhatIfQuery } from "@iam-radius/contract";
import { FlaskConical } from "lucide-react";
import { Button } from "../../components/button";
import { useAskWhatIf } from "./use-ask-what-if";

export function WhatIfButtons({ target }: { target: Omit<WhatIfQuery, "action"> }) {
  const askWhatIf = useAskWhatIf();
  if (!askWhatIf) return null;
  const ask = (action: WhatIfQuery["action"]) => askWhatIf({ action, ...target });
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
