import { listed } from "@iam-radius/common";
import type { ListedReview, Workspace } from "@iam-radius/contract";
import { useQueryClient } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { call } from "../../api/client";
import { useAction } from "../../api/use-action";
import { useServer } from "../../api/use-server";
import { IconButton } from "../../components/button";
import { ConfirmDeletion } from "../../components/confirm-deletion";
import { Dialog } from "../../components/dialog";
import { Tag } from "../../components/marks";
import { Sentence } from "../../components/sentence";
import { ErrorNote } from "../../components/states";
import { Time } from "../../components/time";
import { reviewPath, statusWords } from "../../lib/known-reviews";
import { EstateSection } from "./estate-section";

export function WorkspaceReviews({ workspace }: { workspace: Workspace }) {
  const navigate = useNavigate();
  const server = useServer().data;
  const open = useAction({
    // A member's session opens it. Where there is no sign-in there is no session, and a link stands in.
    mutationFn: async (review: string) =>
      server?.signIn === "none"
        ? (await call("joinReview", { path: { workspace: workspace.name, review } })).token
        : undefined,
    onSuccess: (token, id) => navigate(reviewPath({ id, token })),
  });
  return (
    <>
      <ErrorNote error={open.error} />
      <EstateSection
        title="Reviews"
        remark="The latest first"
        whenEmpty="None yet. In a pull request's pipeline, run `iam-radius share --stack NAME tfplan`."
        rows={workspace.reviews.map((review) => (
          <li key={review.id} className="flex items-center hover:bg-sunken">
            <button
              type="button"
              onClick={() => open.run(review.id)}
              className="grid min-w-0 flex-1 grid-cols-[82px_minmax(0,1fr)] items-center justify-items-start gap-x-3 px-4 py-2 text-left text-small text-fg-3 -outline-offset-2 *:max-w-full max-md:*:nth-3:col-start-2 md:grid-cols-[82px_minmax(0,1fr)_116px_96px]"
            >
              <Tag tone={review.verdict} />
              <span className="grid w-full grid-cols-1">
                <span className="wrap-anywhere">
                  <strong className="text-body font-medium text-fg">{review.title}</strong>{" "}
                  {aboutReview(review)}
                </span>
                <span className="truncate text-fg-2">
                  <Sentence text={review.headline} />
                </span>
              </span>
              <span>{statusWords(review.status, review)}</span>
              <Time value={review.updatedAt} className="justify-self-end max-md:hidden" />
            </button>
            {server?.admin && <DeleteButton workspace={workspace.name} review={review} />}
          </li>
        ))}
      />
    </>
  );
}

function aboutReview({ title, stack, author, touchedStacks = [] }: ListedReview): string {
  const parts = [
    stack && !title.includes(stack) && stack,
    author && `by ${author}`,
    touchedStacks.length > 0 && `hits ${listed(touchedStacks)}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

function DeleteButton({ workspace, review }: { workspace: string; review: ListedReview }) {
  const client = useQueryClient();
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const label = `Delete ${review.title}`;
  return (
    <>
      <IconButton
        icon={Trash2}
        label={label}
        className="mr-2 -ml-2"
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <Dialog title={label} onClose={close}>
          <ConfirmDeletion
            review={review.id}
            remove={() => call("deleteWorkspaceReview", { path: { workspace, review: review.id } })}
            onDeleted={() => client.invalidateQueries({ queryKey: ["workspace", workspace] })}
            onKeep={close}
          />
        </Dialog>
      )}
    </>
  );
}
