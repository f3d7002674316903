import type { BlindSpot } from "@iam-radius/contract";
import type { Entity } from "./entity";

/** One kind of thing that the inputs cannot tell. It is shown once, however many subjects it has. */
export type BlindSpotKind = {
  id: string;
  title: string;
  /** `subjects` is a phrase, such as "a, b and 3 more". */
  message(subjects: string): string;
  settledBy?: BlindSpot["settledBy"];
  /** The change cannot be judged without it, so the verdict is `unknown`. */
  blocksVerdict?: true;
};

export const SETTLED_BY_SNAPSHOT = {
  kind: "snapshot",
  command: "aws iam get-account-authorization-details > account.json",
} as const;

export const SETTLED_BY_PLAN = {
  kind: "plan",
  command: "terraform plan -out=tfplan && terraform show -json tfplan > plan.json",
} as const;

/** The binary plan holds the source, and so locals and `lifecycle`. */
export const SETTLED_BY_SOURCE = { kind: "source", command: "terraform plan -out=tfplan" } as const;

export type NotedBlindSpot = { kind: BlindSpotKind; subjects: Set<string>; entities: Set<Entity> };

/** Collects blind spots from every stage. */
export class BlindSpots {
  private readonly byId = new Map<string, NotedBlindSpot>();

  note(kind: BlindSpotKind, subject: string, entity?: Entity): void {
    const noted = this.byId.get(kind.id) ?? { kind, subjects: new Set(), entities: new Set() };
    this.byId.set(kind.id, noted);
    noted.subjects.add(subject);
    if (entity) noted.entities.add(entity);
  }

  get all(): NotedBlindSpot[] {
    return [...this.byId.values()];
  }
}
