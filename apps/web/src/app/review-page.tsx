import type { Review } from "@iam-radius/contract";
import { useQuery } from "@tanstack/react-query";
import { Clock, Link2Off, type LucideIcon, WifiOff } from "lucide-react";
import { useEffect, useState } from "react";
import { useLocation, useParams } from "react-router";
import { ApiError, call } from "../api/client";
import { Banner } from "../components/banner";
import { Button } from "../components/button";
import { NoticePage, PlainPage } from "../components/notice-page";
import { SignIn } from "../components/sign-in";
import { Loading } from "../components/states";
import { WhatIfBanner } from "../features/what-if/what-if-banner";
import { RevisionBanner } from "../features/revisions/revision-banner";
import { TouchedStacks } from "../features/verdict/touched-stacks";
import { forgetReview, ownerKeyOf, rememberVisit } from "../lib/known-reviews";
import { POLL_INTERVAL, type Session, SessionContext } from "../review/session";
import { serverSource, SourceContext } from "../review/source";
import { useViewState } from "../review/use-view-state";
import { ReportPanes, ReviewFrame } from "./report-panes";
import { ReviewBar } from "./review-bar";

const DEAD_LINKS: Partial<
  Record<ApiError["code"], { icon: LucideIcon; title: string; text: string }>
> = {
  "bad-link": {
    icon: Link2Off,
    title: "This link opens nothing",
    text: "Check that all of it was copied, with the part after `#`. If so, the review has been deleted.",
  },
  "link-expired": {
    icon: Clock,
    title: "This link has expired",
    text: "Ask whoever shared it for a new one.",
  },
  "link-revoked": {
    icon: Link2Off,
    title: "This link was revoked",
    text: "Ask whoever shared it for a new one.",
  },
};

export function ReviewPage() {
  const { id = "" } = useParams();
  const linkToken = useLocation().hash.slice(1);
  const token = ownerKeyOf(id).read() ?? linkToken;
  const { data, error, refetch } = useQuery({
    queryKey: ["review", id, token],
    queryFn: () => call("getReview", { path: { review: id }, token }),
    refetchInterval: ({ state }) =>
      state.data && !deadLinkOf(state.error) ? POLL_INTERVAL : false,
  });
  const deadLink = deadLinkOf(error);

  useEffect(() => {
    if (deadLink) forgetReview(id, linkToken);
    else if (data) rememberVisit(data, linkToken);
  }, [data, deadLink, id, linkToken]);

  if (deadLink) return <NoticePage {...deadLink} />;
  if (error instanceof ApiError && error.code === "sign-in-required") {
    return (
      <PlainPage title="Sign in">
        <SignIn reason="This server shows reviews only to people who have signed in." />
      </PlainPage>
    );
  }
  if (data) return <OpenReview review={data} token={token} problem={error} />;
  if (!error)
    return (
      <div className="h-dvh">
        <Loading>Opening the review</Loading>
      </div>
    );
  return (
    <NoticePage icon={WifiOff} title="The review could not be opened" text={error.message}>
      <Button variant="primary" onClick={() => void refetch()}>
        Try again
      </Button>
    </NoticePage>
  );
}

function deadLinkOf(error: Error | null) {
  return error instanceof ApiError ? DEAD_LINKS[error.code] : undefined;
}

type Props = { review: Review; token: string; problem: Error | null };

function OpenReview({ review, token, problem }: Props) {
  const { revision: chosen, whatIf } = useViewState();
  // A revision that arrives meanwhile is announced, and never put under a reviewer's hand.
  const [openedOn] = useState(review.revisions.at(-1)?.number);
  const revision =
    review.revisions.find(({ number }) => number === (chosen ?? openedOn)) ??
    review.revisions.at(-1);
  if (!revision) return null;

  const path = { review: review.id, revision: revision.number };
  const session: Session = { review, revision, request: { path, token } };
  const source = serverSource({ ...path, token, whatIf });
  return (
    <SessionContext value={session}>
      <SourceContext value={source}>
        <ReviewFrame title={review.title}>
          <ReviewBar session={session} />
          <section aria-label="Notices" className="empty:hidden">
            {problem && (
              <Banner icon={WifiOff} tone="high">
                {problem.message} This page keeps trying.
              </Banner>
            )}
            {whatIf ? <WhatIfBanner whatIf={whatIf} /> : <RevisionBanner session={session} />}
            {!whatIf && <TouchedStacks stacks={revision.touchedStacks} />}
          </section>
          <ReportPanes key={JSON.stringify(source.key)} />
        </ReviewFrame>
      </SourceContext>
    </SessionContext>
  );
}
