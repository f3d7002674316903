import type { Input } from "../../model/input";
import { objectsOf, textOf, textsOf } from "../../model/json";
import { isAttributes } from "../../model/value";
import { IDENTITY_MAP_TYPES } from "../../resources/clusters";
import { OPAQUE } from "../keep";

const LISTS = { mapRoles: "rolearn", mapUsers: "userarn" };

/** Keeps only the ARNs and the groups of each `aws-auth` map. Text that is no list of them becomes unknown. */
export async function readIdentityMaps(inputs: Input[]): Promise<void> {
  const maps = inputs
    .flatMap(({ resources }) => resources)
    .filter(({ type }) => IDENTITY_MAP_TYPES.includes(type))
    .flatMap(({ stored, before, drifted, after }) =>
      [stored, before, drifted, after].map((values) => values?.data),
    )
    .filter(isAttributes)
    .filter((data) => Object.keys(LISTS).some((name) => name in data));
  if (maps.length === 0) return;
  const { parseDocument } = await import("yaml");
  for (const data of maps) {
    for (const [name, field] of Object.entries(LISTS)) {
      const text = data[name];
      if (typeof text !== "string") continue;
      const document = parseDocument(text);
      const rows: unknown = document.errors.length > 0 ? text : (document.toJS() ?? []);
      data[name] = Array.isArray(rows)
        ? objectsOf(rows).map((row) => ({
            arn: textOf(row[field]) ?? null,
            groups: textsOf(row.groups),
          }))
        : OPAQUE.unknown;
    }
  }
}
