import { unique } from "../../model/collections";
import type { Entity } from "../../model/entity";
import { grantOf, type Grant } from "../../model/grant";
import { named } from "../../model/phrases";

type Naming = { of: Entity; entity?: Entity };

/** "The trust policy of deploy", "The policy of aws_kms_key.data". */
export function policyInWords(namings: Naming[]): string {
  const entities = unique(namings.map(({ of }) => of));
  const isTrust = entities.every(({ kind }) => kind === "role");
  return `The ${isTrust ? "trust " : ""}policy of ${named(entities)}`;
}

export function linksOf(namings: Naming[]): Grant[] {
  return namings.flatMap(({ of, entity }) => {
    if (!entity) return [];
    return of.kind === "role"
      ? grantOf("trust", entity, of)
      : grantOf("resource-policy", of, entity);
  });
}
