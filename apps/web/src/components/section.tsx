import type { ReactNode } from "react";

type Props = { title: string; aside?: ReactNode; children: ReactNode };

/** One part of the inspector. */
export function Section({ title, aside, children }: Props) {
  return (
    <section className="grid grid-cols-1 gap-2 px-4 pt-3 pb-3.5 not-first:border-t">
      <div className="flex min-h-5 items-center justify-between gap-2">
        <h3 className="font-semibold">{title}</h3>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** Terms with their values. One without a value is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-4 gap-y-1.5 text-small">
      {Object.entries(facts)
        .filter(([, value]) => Boolean(value))
        .map(([term, value]) => (
          <div key={term} className="contents">
            <dt className="text-fg-3">{term}</dt>
            <dd className="wrap-anywhere">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Labelled({ label, children }: { label: string; children: ReactNode }) {
  return (
    <label className="grid min-w-0 gap-1 text-small font-medium text-fg-2 *:font-normal">
      {label}
      {children}
    </label>
  );
}
