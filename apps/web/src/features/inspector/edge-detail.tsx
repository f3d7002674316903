import type { ReportEdge } from "@iam-radius/contract";
import { Mark, Tag } from "../../components/marks";
import { Facts, Section } from "../../components/section";
import { FATE_SENTENCES } from "../../review/fate-sentences";
import { SampleSection } from "../../review/row-button";
import { AccessSection } from "../access/access-section";
import { CommentForm } from "../discussion/comment-form";
import { Comments } from "../discussion/discussion";
import { WhatIfButtons } from "../what-if/what-if-buttons";
import { type Detail, Panel } from "./panel";

export function EdgeDetail({ detail }: { detail: Detail<"edge"> }) {
  const { edge, grant } = detail;
  const target = { kind: "edge", id: edge.id } as const;
  const owners = edge.declaredBy ?? [];
  return (
    <Panel
      title={edge.kind === "dependency" ? "Dependency" : "Grant"}
      tag={<Tag tone={edge.fate} />}
      footer={
        <>
          {owners.some(({ stack }) => !stack) && <WhatIfButtons target={{ edge: edge.id }} />}
          <CommentForm target={target} />
        </>
      }
    >
      <Section title="What happens">
        <p className="wrap-anywhere text-fg-2">
          <b className="font-medium text-fg">
            {grant.from} {grant.verb} {grant.to}
            {edge.account && ` in ${edge.account}`}.
          </b>{" "}
          {FATE_SENTENCES[edge.fate]} {edge.flaps && FATE_SENTENCES.flaps}{" "}
          {edge.hidden && FATE_SENTENCES.hidden} {!edge.certain && FATE_SENTENCES.assumed}
        </p>
        <Facts
          facts={{
            Note: edge.note,
            "Declared by":
              owners.length > 0 &&
              owners.map(({ address, stack }) => (
                <p key={`${stack} ${address}`}>
                  <code>{address}</code>
                  {stack && ` in ${stack}`}
                </p>
              )),
          }}
        />
      </Section>
      {edge.race && <BothOrders race={edge.race} />}
      <AccessSection selection={`edge:${edge.id}`} />
      <Comments target={target} />
      <SampleSection title="Findings" sample={detail.findings} />
      <SampleSection title="Changes behind it" sample={detail.changes} />
      <SampleSection title="Its ends" sample={detail.ends} />
    </Panel>
  );
}

function BothOrders({ race }: { race: NonNullable<ReportEdge["race"]> }) {
  const orders = [
    { tone: "gained", result: "It stays", step: "is added last, by", address: race.adder },
    { tone: "lost", result: "It is lost", step: "is removed last, by", address: race.remover },
  ] as const;
  return (
    <Section title="The two orders">
      {orders.map(({ tone, result, step, address }) => (
        <p key={tone} className="flex gap-2 text-small wrap-anywhere text-fg-2">
          <Mark tone={tone} />
          <span>
            <b className="font-medium text-fg">{result}</b> if it {step}{" "}
            <code className="text-fg">{address}</code>
          </span>
        </p>
      ))}
    </Section>
  );
}
