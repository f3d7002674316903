import { capitalised } from "@iam-radius/views";
import { Waypoints } from "lucide-react";
import { Button } from "../../components/button";
import { Tag } from "../../components/marks";
import { Facts, Section } from "../../components/section";
import { SampleSection } from "../../review/row-button";
import { useSummary } from "../../review/summary";
import { useSetViewState, useViewState } from "../../review/use-view-state";
import { AccessSection } from "../access/access-section";
import { WhatIfButtons } from "../what-if/what-if-buttons";
import { type Detail, Panel } from "./panel";

export function NodeDetail({ detail }: { detail: Detail<"node"> }) {
  const { node } = detail;
  const isOwn = node.address !== undefined && !node.outside && !node.address.includes("data.");
  return (
    <Panel
      title={detail.title}
      tag={node.change && <Tag>{capitalised(node.change)}</Tag>}
      footer={isOwn && <WhatIfButtons target={{ address: node.address }} />}
    >
      <Section title={capitalised(detail.noun)} aside={<ExpandButton id={node.id} />}>
        <Facts
          facts={{
            Name:
              node.name ??
              (node.unjoined ? "These files do not say which it is" : "Known after the apply"),
            ARN: node.arn && <code>{node.arn}</code>,
            Address: node.address && <code>{node.address}</code>,
            Account: node.account === "aws" ? "Managed by AWS" : node.account,
            Stack: node.stack ?? (node.outside && "Not this one"),
          }}
        />
      </Section>
      <AccessSection selection={`node:${node.id}`} />
      <SampleSection title="Findings" sample={detail.findings} />
      <SampleSection title="Replaced by" sample={detail.successor} />
      <SampleSection title="Changes that reach it" sample={detail.changes} />
      <SampleSection title="Grants from it" sample={detail.outgoing} />
      <SampleSection title="Grants to it" sample={detail.incoming} />
    </Panel>
  );
}

function ExpandButton({ id }: { id: string }) {
  const summary = useSummary();
  const { expanded, scope = summary.scope } = useViewState();
  const setState = useSetViewState();
  if (scope === "account") return null;
  const isExpanded = expanded.includes(id);
  const next = isExpanded ? expanded.filter((other) => other !== id) : [...expanded, id];
  return (
    <Button
      size="small"
      icon={Waypoints}
      onClick={() => setState({ expanded: next, sheet: "closed" })}
    >
      {isExpanded ? "Hide neighbours" : "Show neighbours"}
    </Button>
  );
}
