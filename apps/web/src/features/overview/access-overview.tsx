import { counted, formatCount } from "@iam-radius/views";
import { ChevronLeft, ChevronRight, SearchX } from "lucide-react";
import { useRef, useState } from "react";
import { Button, IconButton } from "../../components/button";
import { Empty, Pending } from "../../components/states";
import { useSize } from "../../lib/use-size";
import { useView } from "../../review/use-view";
import { useSetViewState } from "../../review/use-view-state";
import { NO_FILTERS } from "../../review/view-state";
import { LevelLegend } from "./levels";
import { Matrix } from "./matrix";
import { Questions } from "./questions";
import { SearchHints } from "./search-hints";
import { useOverviewQuery } from "./use-overview-query";

const WIDTHS = { name: 300, nameOnPhone: 136, service: 66, others: 56 };

/** The whole of the access at once: the questions, and the matrix of principals and services. */
export function AccessOverview() {
  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame, 1)?.width;
  return (
    <div ref={frame} className="flex flex-col md:absolute md:inset-0">
      {width !== undefined && <Contents width={width} />}
    </div>
  );
}

function Contents({ width }: { width: number }) {
  const query = useOverviewQuery();
  const overview = useView("overview", query);
  const setState = useSetViewState();
  const [paging, setPaging] = useState({ text: query.text, page: 0 });
  if (!overview.data) return <Pending query={overview} />;

  const { questions, services, total, hidden } = overview.data;
  const nameWidth = width < 600 ? WIDTHS.nameOnPhone : WIDTHS.name;
  const fitting = Math.max(1, Math.floor((width - nameWidth - WIDTHS.others) / WIDTHS.service));
  const isCurrent = paging.text === query.text && paging.page * fitting < services.length;
  const page = isCurrent ? paging.page : 0;
  const turnTo = (next: number) => setPaging({ text: query.text, page: next });
  const further = services.length - (page + 1) * fitting;
  const showAll = hidden > 0 && (
    <Button size="small" onClick={() => setState({ ...NO_FILTERS, scope: "account" })}>
      Show {formatCount(hidden)} filtered out
    </Button>
  );

  return (
    <>
      <Questions answers={questions} />
      {query.text && <SearchHints text={query.text} />}
      {total > 0 ? (
        <Matrix
          services={services.slice(page * fitting, (page + 1) * fitting)}
          overview={overview.data}
          nameWidth={nameWidth}
        />
      ) : (
        <div className="flex-1">
          <Empty icon={SearchX} title="Nobody" text="No principal in these files fits that." />
        </div>
      )}
      <div className="flex min-h-10 shrink-0 flex-wrap items-center gap-x-3 gap-y-1 border-t py-1.5 pr-2 pl-4 text-caption text-fg-2">
        <LevelLegend />
        <div className="ml-auto flex items-center gap-1">
          {showAll}
          {page > 0 && (
            <IconButton
              icon={ChevronLeft}
              label="Earlier services"
              onClick={() => turnTo(page - 1)}
            />
          )}
          {further > 0 && (
            <Button size="small" variant="ghost" onClick={() => turnTo(page + 1)}>
              {counted(further, "more service")} <ChevronRight size={12} />
            </Button>
          )}
        </div>
      </div>
    </>
  );
}
