import type { Workspace } from "@iam-radius/contract";
import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { call } from "../../api/client";
import { Tag } from "../../components/marks";
import { Sentence } from "../../components/sentence";
import { ErrorNote } from "../../components/states";
import { Time } from "../../components/time";
import { reviewPath, STATUS_WORDS } from "../../lib/known-reviews";
import { EstateSection } from "./estate-section";

export function WorkspaceReviews({ workspace }: { workspace: Workspace }) {
  const navigate = useNavigate();
  // A review's id opens nothing, so a member first gets a link of their own.
  const join = useMutation({
    mutationFn: (review: string) =>
      call("joinReview", { path: { workspace: workspace.name, review } }),
    onSuccess: ({ token }, id) => navigate(reviewPath({ id, token })),
  });
  return (
    <>
      <ErrorNote error={join.error} />
      <EstateSection
        title="Reviews"
        remark="The latest first"
        whenEmpty="None yet. In a pull request's pipeline, run `iam-radius share --stack NAME tfplan`."
        rows={workspace.reviews.map((review) => (
          <li key={review.id}>
            <button
              type="button"
              onClick={() => join.mutate(review.id)}
              className="grid h-10.5 w-full grid-cols-[82px_minmax(0,1fr)_auto] items-center justify-items-start gap-3 px-4 text-small text-fg-3 -outline-offset-2 *:max-w-full *:truncate hover:bg-sunken md:grid-cols-[82px_minmax(0,2fr)_minmax(0,4fr)_116px_96px]"
            >
              <Tag tone={review.verdict} />
              <strong className="text-body font-medium text-fg">{review.title}</strong>
              <span className="text-fg-2 max-md:hidden">
                <Sentence text={review.headline} />
              </span>
              <span>{STATUS_WORDS[review.status]}</span>
              <Time value={review.updatedAt} className="justify-self-end max-md:hidden" />
            </button>
          </li>
        ))}
      />
    </>
  );
}
