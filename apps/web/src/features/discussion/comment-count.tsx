import { counted } from "@iam-radius/views";
import { MessageSquare } from "lucide-react";
import { useCommentsOn } from "./use-comments";

export function CommentCount({ finding }: { finding: string }) {
  const { length } = useCommentsOn({ kind: "finding", id: finding });
  if (length === 0) return null;
  return (
    <span className="flex items-center gap-1">
      <MessageSquare size={12} />
      {counted(length, "comment")}
    </span>
  );
}
