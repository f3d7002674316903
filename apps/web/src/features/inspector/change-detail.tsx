import { ACTION_WORDS, counted } from "@iam-radius/views";
import { EyeOff } from "lucide-react";
import { Tag } from "../../components/marks";
import { Facts, Section } from "../../components/section";
import { Sentence } from "../../components/sentence";
import { SampleSection } from "../../review/row-button";
import { AccessSection } from "../access/access-section";
import { Fixes } from "../fixes/fixes";
import { type Detail, Panel } from "./panel";

export function ChangeDetail({ change }: { change: Detail<"change"> }) {
  const { address, at, stops, hiddenEdges } = change;
  return (
    <Panel title={change.title} tag={<Tag>{ACTION_WORDS[change.action].verb}</Tag>}>
      <Section title="What it does">
        <p className="wrap-anywhere text-fg-2">
          <Sentence text={change.summary} />
        </p>
        {hiddenEdges > 0 && (
          <p className="flex gap-2 rounded-lg bg-(--raced-tint) px-2.5 py-2 text-small">
            <EyeOff size={14} className="mt-px text-(--raced-text)" />
            The plan does not show its effect on {counted(hiddenEdges, "grant")}.
          </p>
        )}
        <Facts
          facts={{
            Address: <code>{address}</code>,
            Stack: change.stack,
            Source: at && (
              <code>
                {at.file}:{at.line}
              </code>
            ),
          }}
        />
      </Section>
      {stops && (
        <Section
          title={stops.kind === "refused" ? "The apply stops here" : "The apply never gets here"}
          aside={!stops.certain && <Tag tone="unknown">In some runs</Tag>}
        >
          <p className="wrap-anywhere text-fg-2">
            <Sentence text={stops.reason} />
          </p>
        </Section>
      )}
      <AccessSection selection={`change:${change.id}`} />
      <SampleSection title="Findings" sample={change.findings} />
      <Fixes fixes={change.fixes} finding={change.fixesOf} />
      <SampleSection title="Grants" sample={change.edges} />
      <SampleSection title="Principals reached" sample={change.principals} />
      <SampleSection title="Workloads reached" sample={change.workloads} />
    </Panel>
  );
}
