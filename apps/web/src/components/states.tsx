import { CircleAlert, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { Sentence } from "./sentence";

export function Loading({ children = "Loading" }: { children?: string }) {
  return (
    <p role="status" className="flex h-full min-h-24 items-center justify-center gap-2 text-fg-3">
      <LoaderCircle size={15} className="motion-safe:animate-spin" />
      {children}
    </p>
  );
}

type EmptyProps = { icon: LucideIcon; title: string; text: string; children?: ReactNode };

/** Stands where content would, and says what to do. */
export function Empty({ icon: Icon, title, text, children }: EmptyProps) {
  return (
    <div className="mx-auto grid h-full max-w-sm content-center justify-items-center gap-1 px-4 py-10 text-center">
      <span className="mb-2 grid size-10 place-items-center rounded-xl border bg-raised text-fg-2 shadow-low">
        <Icon size={18} />
      </span>
      <h2 className="text-lead font-semibold">{title}</h2>
      <p className="text-fg-3">
        <Sentence text={text} />
      </p>
      {children && <div className="mt-3 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}

export function ErrorNote({ error }: { error: Error | null }) {
  if (!error) return null;
  return (
    <p
      role="alert"
      data-tone="critical"
      className="flex gap-2 rounded-lg bg-tint px-3 py-2 text-left text-fg"
    >
      <CircleAlert size={15} className="mt-0.5 text-word" />
      <span className="min-w-0 wrap-anywhere whitespace-pre-line">
        <Sentence text={error.message} />
      </span>
    </p>
  );
}

/** What to show while a query has no data. */
export function Pending({ query }: { query: { error: Error | null; refetch: () => unknown } }) {
  if (!query.error) return <Loading />;
  return (
    <Empty icon={CircleAlert} title="This could not be loaded" text={query.error.message}>
      <Button onClick={() => query.refetch()}>Try again</Button>
    </Empty>
  );
}
