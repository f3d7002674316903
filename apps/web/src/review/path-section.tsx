import type { Path, Selection } from "@iam-radius/views";
import { Workflow } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../components/button";
import { Section } from "../components/section";
import { PathDiagram } from "./path-diagram";
import { useSelect } from "./use-selection";

/** With a `selection`, the graph can draw the same path. */
type Props = { title: string; path: Path; selection?: Selection; children?: ReactNode };

export function PathSection({ title, path, selection, children }: Props) {
  const select = useSelect();
  const show = () => select(selection, { show: "graph", tab: "graph", sheet: "closed" });
  return (
    <Section
      title={title}
      aside={
        selection && (
          <Button size="small" icon={Workflow} onClick={show}>
            Show in graph
          </Button>
        )
      }
    >
      {children}
      <PathDiagram path={path} label={title} />
    </Section>
  );
}
