import type { Entity } from "../model/entity";
import type { GrantOutcome, Prediction } from "../model/prediction";
import type { World } from "../model/stack";
import type { AccessData } from "./data";
import { Clauses } from "./diff/clauses";
import { Comparer } from "./diff/comparer";
import { ArnIndex } from "./paths/arn-index";
import { Routes } from "./principals/routes";
import { entitiesOf, findSubjects, type Subject } from "./principals/subjects";
import { PolicyTexts } from "./principals/texts";
import { Gates } from "./trust/gates";
import { oidcGrants } from "./trust/oidc";

/** Every principal's rights before and after, and the indexes that all questions about them share. */
export type AccessModel = {
  world: World;
  prediction: Prediction;
  clauses: Clauses;
  comparer: Comparer;
  texts: PolicyTexts;
  routes: Routes;
  arns: ArnIndex;
  gates: Gates;
  /** From OIDC subjects to the roles that they may assume. */
  extraGrants: GrantOutcome[];
  subjects: Subject[];
  /** For roles, users and groups. */
  subjectOf: Map<Entity, Subject>;
};

export function buildModel(world: World, prediction: Prediction, data: AccessData): AccessModel {
  const clauses = new Clauses();
  const texts = new PolicyTexts(prediction, data.managed);
  const extraGrants = oidcGrants(world, prediction, texts);
  const routes = new Routes(prediction, extraGrants, texts);
  const subjects = findSubjects({ prediction, routes, clauses }, world.directory.all);
  const subjectOf = new Map<Entity, Subject>();
  for (const subject of subjects.filter(({ account }) => account === undefined)) {
    for (const entity of entitiesOf(subject)) subjectOf.set(entity, subject);
  }
  const arns = new ArnIndex(world.directory);
  return {
    world,
    prediction,
    clauses,
    comparer: new Comparer(data.catalogue),
    texts,
    routes,
    arns,
    gates: new Gates(world.directory, clauses, arns),
    extraGrants,
    subjects,
    subjectOf,
  };
}
