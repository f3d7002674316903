import type { Page, ViewName, ViewQuery, ViewResult } from "@iam-radius/views";
import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { use } from "react";
import { type Source, SourceContext } from "./source";

export function useSource(): Source {
  const source = use(SourceContext);
  if (!source) throw new Error("A view was asked for outside a SourceContext.");
  return source;
}

/** While the answer to a new query is on its way, the last one stays on the page. */
export function useView<Name extends ViewName>(name: Name, query: ViewQuery<Name>, enabled = true) {
  const source = useSource();
  return useQuery({
    queryKey: ["view", source.key, name, query],
    // A source runs the view of this name, here or on the server that served this page.
    queryFn: () => source.view(name, query) as Promise<ViewResult<Name>>,
    enabled,
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
}

export type PagedViewName = {
  [Name in ViewName]: ViewResult<Name> extends Page<unknown> ? Name : never;
}[ViewName];
export type RowOf<Name extends PagedViewName> = ViewResult<Name>["rows"][number];

export function usePagedView<Name extends PagedViewName>(name: Name, query: ViewQuery<Name>) {
  const source = useSource();
  return useInfiniteQuery({
    queryKey: ["pages", source.key, name, query],
    queryFn: ({ pageParam: offset }) =>
      source.view(name, { ...query, offset }) as Promise<ViewResult<Name> & Page<RowOf<Name>>>,
    initialPageParam: 0,
    getNextPageParam: (page) => page.nextOffset,
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
}
