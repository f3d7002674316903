import { formatCount, type Sample } from "@iam-radius/views";
import { createContext, use, useState } from "react";

const FEW = 12;
const STEP = 100;

/** Asks the nearest view for samples of at least this length. */
export const MoreContext = createContext<(length: number) => void>(() => undefined);

/** How long a view's samples are to be, and the value for its `MoreContext`. */
export function useMost(): [number | undefined, (length: number) => void] {
  const [most, setMost] = useState<number>();
  return [most, (length) => setMost((last = FEW) => Math.max(last, length))];
}

/** The first rows of a sample, and the button that opens the rest. */
export function useOpened<Row>({ total, rows }: Sample<Row>, first = FEW) {
  const [shown, setShown] = useState(first);
  const askFor = use(MoreContext);
  const visible = rows.slice(0, shown);
  function open() {
    setShown(shown + STEP);
    askFor(shown + STEP);
  }
  return { rows: visible, more: <More count={total - visible.length} onClick={open} /> };
}

export function More({ count, onClick }: { count: number; onClick: () => void }) {
  if (count <= 0) return null;
  return (
    <button
      type="button"
      onClick={onClick}
      className="min-h-6 justify-self-start text-left text-small text-fg-2 underline decoration-rule-strong underline-offset-2 hover:decoration-current"
    >
      And {formatCount(count)} more
    </button>
  );
}
