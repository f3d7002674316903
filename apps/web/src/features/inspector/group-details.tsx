import { counted } from "@iam-radius/views";
import { ChevronsUpDown } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "../../components/button";
import { Pending } from "../../components/states";
import { GrantButton, RowButton } from "../../review/row-button";
import { useOpenFold } from "../../review/use-open-fold";
import { useGraphQuery } from "../../review/use-selection";
import { useVirtualRows } from "../../review/use-virtual-rows";
import { Panel } from "./panel";

export function FoldDetail({ id }: { id: string }) {
  const openFold = useOpenFold();
  return (
    <Members view="foldMembers" noun="member">
      <Button
        size="small"
        icon={ChevronsUpDown}
        onClick={() => openFold(id)}
        className="mr-2 self-center"
      >
        Open in the graph
      </Button>
    </Members>
  );
}

export function BundleDetail() {
  return <Members view="bundleMembers" noun="grant" />;
}

type Props = { view: "foldMembers" | "bundleMembers"; noun: string; children?: ReactNode };

/** All that the graph draws as one, however many. */
function Members({ view, noun, children }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const { pages, total, visible, padding } = useVirtualRows(view, useGraphQuery(), scroller, 48);
  return (
    <Panel
      title={total === undefined ? "Group" : counted(total, noun)}
      actions={children}
      scroller={scroller}
    >
      {total === undefined && <Pending query={pages} />}
      <ul style={padding} className="m-2">
        {visible.map(({ row, measured }) => (
          <li key={row.selection} {...measured}>
            {"kind" in row ? <RowButton row={row} /> : <GrantButton grant={row} />}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
