import { counted, type Graph } from "@iam-radius/views";
import { ReactFlowProvider } from "@xyflow/react";
import { clsx } from "clsx";
import { Network } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../components/button";
import { Empty, Pending } from "../../components/states";
import { useGraphQuery } from "../../review/use-selection";
import { useView } from "../../review/use-view";
import { useSetViewState, useViewState } from "../../review/use-view-state";
import { GrantsTable } from "./grants-table";
import { GraphCanvas } from "./graph-canvas";
import { GraphToolbar } from "./graph-toolbar";

export function GraphStage({ tools }: { tools: ReactNode }) {
  const { show } = useViewState();
  return (
    <>
      <GraphToolbar>{tools}</GraphToolbar>
      <div
        className={clsx(
          "relative min-h-0 md:flex-1",
          show === "table" && "bg-canvas max-md:h-[48dvh]",
        )}
      >
        {show === "table" ? <GrantsTable /> : <Drawing />}
      </div>
    </>
  );
}

function Drawing() {
  const graph = useView("graph", useGraphQuery());
  if (!graph.data) return <Pending query={graph} />;
  if (graph.data.nodes.length === 0) return <NothingToDraw graph={graph.data} />;
  return (
    <ReactFlowProvider>
      <GraphCanvas graph={graph.data} isStale={graph.isPlaceholderData} />
    </ReactFlowProvider>
  );
}

function NothingToDraw({ graph: { leftOut } }: { graph: Graph }) {
  const setState = useSetViewState();
  if (leftOut === 0) {
    return (
      <Empty
        icon={Network}
        title="Nothing to draw"
        text="These files hold no IAM role, user, group or policy."
      />
    );
  }
  return (
    <Empty
      icon={Network}
      title="Nothing to draw here"
      text={`The scope and the filters leave out ${counted(leftOut, "node")}.`}
    >
      <Button onClick={() => setState({ scope: "account", fates: [], kinds: [], severities: [] })}>
        Show everything
      </Button>
    </Empty>
  );
}
