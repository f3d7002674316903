import type { ViewQuery } from "@iam-radius/views";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useEffect } from "react";
import { type PagedViewName, type RowOf, usePagedView } from "./use-view";

/** The rows of a view that are in sight in `scroller`. The next page is fetched as the end comes near.
 * It starts from the top again whenever `question` changes. */
export function useVirtualRows<Name extends PagedViewName>(
  name: Name,
  query: ViewQuery<Name>,
  scroller: RefObject<HTMLElement | null>,
  rowHeight: number,
  question?: unknown,
) {
  const pages = usePagedView(name, query);
  const rows = pages.data?.pages.flatMap((page): RowOf<Name>[] => page.rows) ?? [];
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 16,
    useFlushSync: false,
  });
  const items = virtualizer.getVirtualItems();

  const { hasNextPage, isFetching, isError, fetchNextPage } = pages;
  const isAtEnd = items.at(-1)?.index === rows.length - 1;
  useEffect(() => {
    if (isAtEnd && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [isAtEnd, hasNextPage, isFetching, isError, fetchNextPage]);

  const asked = JSON.stringify(question);
  useEffect(() => void scroller.current?.scrollTo({ top: 0 }), [asked, scroller]);

  return {
    pages,
    rows,
    scrollToIndex: virtualizer.scrollToIndex,
    total: pages.data?.pages[0]?.total,
    /** Each row's element takes `measured` as props. */
    visible: items.flatMap(({ index }) => {
      const row = rows[index];
      const measured = { ref: virtualizer.measureElement, "data-index": index };
      return row ? [{ row, index, before: rows[index - 1], measured }] : [];
    }),
    /** The room that the rows out of sight take. */
    padding: {
      paddingTop: items[0]?.start ?? 0,
      paddingBottom: virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0),
    },
  };
}
