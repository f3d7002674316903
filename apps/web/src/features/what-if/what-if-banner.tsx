import type { WhatIfQuery } from "@iam-radius/contract";
import { FlaskConical } from "lucide-react";
import { Banner } from "../../components/banner";
import { Button } from "../../components/button";
import { useSetViewState, useViewState } from "../../review/use-view-state";
import { FRESH_VIEW } from "../../review/view-state";
import { PreviewBanner } from "./fix-preview";

export function WhatIfBanner({
  whatIf: { action, address, stack, finding },
}: {
  whatIf: WhatIfQuery;
}) {
  const { returnTo } = useViewState();
  const setState = useSetViewState();
  const back = (
    <Button size="small" onClick={() => setState({ ...FRESH_VIEW, select: returnTo })}>
      Back to the review
    </Button>
  );
  if (finding) return <PreviewBanner finding={finding} action={back} />;
  return (
    <Banner icon={FlaskConical} tone="interrupted" action={back}>
      <b className="font-semibold text-fg">
        What if you {action} {address ? <code>{address}</code> : "what declares that grant"}
        {stack && ` in ${stack}`}?
      </b>{" "}
      This page shows that apply, and not what was uploaded. Nothing is saved.
    </Banner>
  );
}
