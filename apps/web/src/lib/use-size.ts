import { type RefObject, useLayoutEffect, useState } from "react";

export type Size = { width: number; height: number };

/** An element's size, rounded down to `step`, so that a window that is dragged causes few changes. */
export function useSize(ref: RefObject<HTMLElement | null>, step: number): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const rounded = (length: number) => length - (length % step);
    const observer = new ResizeObserver(() => {
      const [width, height] = [rounded(element.clientWidth), rounded(element.clientHeight)];
      setSize((last) =>
        last?.width === width && last.height === height ? last : { width, height },
      );
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref, step]);
  return size;
}
