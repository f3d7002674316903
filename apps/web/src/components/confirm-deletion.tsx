import { useAction } from "../api/use-action";
import { forgetReview } from "../lib/known-reviews";
import { Button } from "./button";
import { ErrorNote } from "./states";

type Props = {
  review: string;
  remove: () => Promise<unknown>;
  onDeleted: () => unknown;
  onKeep: () => void;
};

export function ConfirmDeletion({ review, remove, onDeleted, onKeep }: Props) {
  const deletion = useAction({
    mutationFn: remove,
    onSuccess: () => {
      forgetReview(review);
      return onDeleted();
    },
  });
  return (
    <div className="flex flex-wrap items-center justify-end gap-2">
      <p role="alert" className="w-full text-small">
        Its links and approvals stop working. This cannot be undone.
      </p>
      <Button autoFocus data-autofocus onClick={onKeep}>
        Keep it
      </Button>
      <Button variant="danger" disabled={deletion.isPending} onClick={() => deletion.run()}>
        Delete for good
      </Button>
      <ErrorNote error={deletion.error} />
    </div>
  );
}
