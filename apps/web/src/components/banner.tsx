import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "./marks";

type Props = { icon: LucideIcon; tone?: Tone; action?: ReactNode; children: ReactNode };

/** One line across the page, about the review as a whole. */
export function Banner({ icon: Icon, tone = "low", action, children }: Props) {
  return (
    <div
      role="status"
      data-tone={tone}
      className="flex min-h-9 items-center gap-2.5 border-b bg-tint px-4 py-1.5 text-small text-fg-2"
    >
      <Icon size={14} className="text-word" />
      <div className="min-w-0 flex-1 wrap-anywhere">{children}</div>
      {action}
    </div>
  );
}
