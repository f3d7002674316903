import { capitalised, counted, formatCount, type ViewResult } from "@iam-radius/views";
import { useRef } from "react";
import { ToneIcon } from "../../components/marks";
import { Pending } from "../../components/states";
import { useViewState } from "../../review/use-view-state";
import { useVirtualRows } from "../../review/use-virtual-rows";
import { moveByArrow } from "./arrow-keys";
import { GroupCells, PrincipalCells } from "./rows";
import { useOverviewQuery } from "./use-overview-query";

/** A column has room for about ten letters. */
const SERVICE_NAMES: Partial<Record<string, string>> = {
  apigateway: "API GW",
  autoscaling: "Scaling",
  cloudformation: "CFN",
  cloudfront: "CloudFront",
  cloudtrail: "CloudTrail",
  cloudwatch: "Metrics",
  dynamodb: "DynamoDB",
  elasticfilesystem: "EFS",
  elasticloadbalancing: "ELB",
  organizations: "Orgs",
  secretsmanager: "Secrets",
};

const headingOf = (service: string) =>
  SERVICE_NAMES[service] ?? (service.length <= 3 ? service.toUpperCase() : capitalised(service));

type Props = { services: string[]; overview: ViewResult<"overview">; nameWidth: number };

/** Principals down and services across. A cell is the most that the principal may do there. */
export function Matrix({ services, overview: { total, atRisk, severity }, nameWidth }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const query = { ...useOverviewQuery(), services, toggled: useViewState().toggled };
  const rows = useVirtualRows("overviewRows", query, scroller, 41, [query.text, query.question]);
  const { pages, visible, padding } = rows;
  return (
    <div
      ref={scroller}
      className="min-h-0 flex-1 scroll-pt-8 overflow-y-auto max-md:max-h-[60dvh] max-md:flex-none"
    >
      {rows.total === undefined ? (
        <Pending query={pages} />
      ) : (
        <table
          aria-label="Principals and services"
          aria-busy={pages.isPlaceholderData}
          aria-rowcount={rows.total + 1}
          onKeyDown={moveByArrow}
          className="w-full table-fixed border-separate border-spacing-0"
        >
          <thead className="sticky top-0 z-1 bg-surface text-caption text-fg-3">
            <tr aria-rowindex={1} className="*:h-7.5 *:truncate *:border-b *:px-0.5 *:font-medium">
              <th scope="col" style={{ width: nameWidth }} className="pl-4! text-left">
                {counted(total, "principal")}
                {severity && (
                  <span className="ml-2.5 max-md:hidden">
                    <ToneIcon tone={severity} className="inline align-[-1px]" />{" "}
                    {formatCount(atRisk)} at risk
                  </span>
                )}
              </th>
              {services.map((service) => (
                <th key={service} scope="col" title={service}>
                  {headingOf(service)}
                </th>
              ))}
              <th scope="col" className="w-14">
                Others
              </th>
            </tr>
          </thead>
          <tbody>
            <tr aria-hidden style={{ height: padding.paddingTop }} />
            {visible.map(({ row, index, measured }) => (
              <tr
                key={row.key}
                {...measured}
                aria-rowindex={index + 2}
                className="*:border-b hover:bg-sunken has-[th_[aria-current=true]]:bg-selected"
              >
                {row.kind === "group" ? (
                  <GroupCells row={row} span={services.length + 2} />
                ) : (
                  <PrincipalCells row={row} services={services} />
                )}
              </tr>
            ))}
            <tr aria-hidden style={{ height: padding.paddingBottom }} />
          </tbody>
        </table>
      )}
    </div>
  );
}
