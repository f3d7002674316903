import type { Entity } from "../../model/entity";
import { allowing, type Clause, type Rights } from "../diff/clauses";
import type { AccessModel } from "../model";
import type { Moment } from "../principals/holdings";
import { accountIdOf, entityAt, type Subject } from "../principals/subjects";
import type { Caller } from "./gates";

export function callerOf(subject: Subject, moment: Moment): Caller {
  return { entity: entityAt(subject, moment), account: accountIdOf(subject) };
}

/** A principal that the inputs only name has policies of its own, which are taken to agree. */
export function ownRights({ clauses }: AccessModel, subject: Subject, moment: Moment): Rights {
  const isUnseen = !subject.entity.definedBy && subject.holdings.length === 0;
  return isUnseen ? allowing([clauses.about(["*"], ["*"])]) : subject[moment];
}

/** The requests that a role's, a key's or another resource's own policy decides. */
export function requestsTo({ clauses }: AccessModel, target: Entity): Clause {
  const arn = target.arn ?? "*";
  if (target.kind === "role") {
    const actions = ["sts:AssumeRole", "sts:AssumeRoleWithSAML", "sts:AssumeRoleWithWebIdentity"];
    return clauses.about([...actions, "sts:TagSession", "sts:SetSourceIdentity"], [arn]);
  }
  return clauses.about(["*"], target.noun === "S3 bucket" ? [arn, `${arn}/*`] : [arn]);
}
