import { csvParseRows } from "d3-dsv";
import { parseArn } from "../../model/arn";
import { dayOf } from "../../model/usage";
import { refusal } from "../refusals";
import { actionOf } from "./event-actions";
import { DENIAL } from "./records";
import { Tally } from "./tally";

// For more events than a machine holds: a query that adds them up in Athena, and its result.

const COLUMNS = [
  "principal",
  "eventsource",
  "eventname",
  "resource",
  "calls",
  "first_day",
  "last_day",
];

/** For the table that CloudTrail's console makes. `table` must be a plain name. */
export function athenaQuery(table: string, days: number): string {
  return `SELECT
  coalesce(useridentity.sessioncontext.sessionissuer.arn, useridentity.arn) AS principal,
  eventsource,
  eventname,
  CASE
    WHEN eventsource = 's3.amazonaws.com'
      THEN regexp_replace(array_max(transform(resources, r -> coalesce(r.arn, ''))), '/.*', '/*')
    WHEN cardinality(resources) = 1 THEN resources[1].arn
  END AS resource,
  count(*) AS calls,
  substr(min(eventtime), 1, 10) AS first_day,
  substr(max(eventtime), 1, 10) AS last_day
FROM ${table}
WHERE eventtime >= to_iso8601(current_date - interval '${days}' day)
  AND useridentity.type IN ('AssumedRole', 'IAMUser')
  AND NOT regexp_like(coalesce(errorcode, ''), '${DENIAL.source}')
GROUP BY 1, 2, 3, 4`;
}

export function addCsv(text: string, tally: Tally): string {
  csvParseRows(text, (row, index) => {
    if (index === 0 && row.join() !== COLUMNS.join()) throw refusal("otherQuery");
    if (index === 0 || row.join("").trim() === "") return null;
    const [principal = "", source = "", name = "", resource, calls] = row;
    const [first, last] = row.slice(5).map(dayOf);
    const count = Number(calls);
    if (!first || !last || !Number.isInteger(count)) throw refusal("damagedEvidence");
    for (const day of [first, last]) tally.cover(parseArn(principal)?.account, day);
    tally.add({ principal, action: actionOf(source, name), resource, count, last });
    return null;
  });
  return "Athena result";
}
