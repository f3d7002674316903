import { concatMap, isDefined } from "@iam-radius/common";
import { lastSegment } from "@iam-radius/iam";
import type { Entity } from "../model/entity";
import { fieldOf, isAttributes, type Attributes, type Value } from "../model/value";

const PRINCIPAL_ARN =
  /(arn:[\w-]+:(?:iam|sts)::\d{12}:(?:role|user|assumed-role)\/)([\w+=,.@/-]+)(?![\w+=,.@/*?$-])/g;
const NOT_SHOWN = "(not-shown)";

const spellingsOf = ({ name, arn }: Entity) =>
  [name, arn].filter(isDefined).map((text) => text.toLowerCase());

/** A resource that a review keeps may still list other entities, or name them in a policy. This hides those. */
export class Scrubber {
  hasHiddenAny = false;
  private readonly shown: Set<string>;
  private readonly hidden: Set<string>;

  constructor(entities: Entity[], isShown: (entity: Entity) => boolean) {
    this.shown = new Set(concatMap(entities.filter(isShown), spellingsOf));
    const others = concatMap(
      entities.filter((entity) => !isShown(entity)),
      spellingsOf,
    );
    this.hidden = new Set(others.filter((text) => !this.shown.has(text)));
  }

  scrub(values: Attributes): Attributes {
    const scrubbed: Attributes = {};
    for (const [name, value] of Object.entries(values)) scrubbed[name] = this.scrubValue(value);
    return scrubbed;
  }

  private scrubValue(value: Value): Value {
    if (typeof value === "string") return value.replace(PRINCIPAL_ARN, this.mask);
    if (!Array.isArray(value)) return isAttributes(value) ? this.scrub(value) : value;
    const items = value.filter((item) => !this.isHidden(fieldOf(item, "id") ?? item));
    this.hasHiddenAny ||= items.length < value.length;
    return items.map((item) => this.scrubValue(item));
  }

  private isHidden(value: Value): boolean {
    return typeof value === "string" && this.hidden.has(value.toLowerCase());
  }

  private readonly mask = (arn: string, start: string, path: string): string => {
    if (this.shown.has(lastSegment(path).toLowerCase())) return arn;
    this.hasHiddenAny = true;
    return start + NOT_SHOWN;
  };
}
