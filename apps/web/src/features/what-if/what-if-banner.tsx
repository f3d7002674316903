import type { WhatIfQuery } from "@iam-radius/contract";
import { FlaskConical } from "lucide-react";
import { Banner } from "../../components/banner";
import { Button } from "../../components/button";
import { useSetViewState } from "../../review/use-view-state";
import { FRESH_VIEW } from "../../review/view-state";

export function WhatIfBanner({ whatIf: { action, address } }: { whatIf: WhatIfQuery }) {
  const setState = useSetViewState();
  return (
    <Banner
      icon={FlaskConical}
      tone="interrupted"
      action={
        <Button size="small" onClick={() => setState(FRESH_VIEW)}>
          Back to the review
        </Button>
      }
    >
      <b className="font-semibold text-fg">
        What if you {action} {address ? <code>{address}</code> : "what declares that grant"}?
      </b>{" "}
      This page shows that apply, and not what was uploaded. Nothing is saved.
    </Banner>
  );
}
