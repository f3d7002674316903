// AWS allows a request if a policy of a granting layer allows it, every limit allows it too, and no
// policy of any layer denies it. A resource's own policy joins them in `trust/gates.ts`.
import type { LayerName } from "@iam-radius/common";
import type { Entity } from "../model/entity";
import type { Limit } from "./diff/clauses";

type Layer = {
  effect: "grants" | "limits";
  /** It does not limit what a resource's policy gives to a user by name. */
  sparesNamedUsers?: true;
  /** Follows a policy's name in a sentence. */
  suffix?: string;
};

export const LAYERS: Record<LayerName, Layer> = {
  identity: { effect: "grants" },
  boundary: { effect: "limits", sparesNamedUsers: true, suffix: " as a boundary" },
};

export const isLimiting = ({ layer }: { layer: LayerName }) => LAYERS[layer].effect === "limits";

/** The limits that still hold where a resource of the caller's account names the caller. */
export function limitsOnNamed({ kind }: Entity, limits: Limit[]): Limit[] {
  return kind === "user" ? limits.filter(({ layer }) => !LAYERS[layer].sparesNamedUsers) : limits;
}
