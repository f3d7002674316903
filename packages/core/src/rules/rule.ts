import type { Fix, Severity } from "@iam-radius/contract";
import type { AccessAnalysis } from "../access";
import type { Entity } from "../model/entity";
import type { Grant } from "../model/grant";
import type { Prediction } from "../model/prediction";
import type { Instance, World } from "../model/stack";

export type Analysis = { world: World; prediction: Prediction; access: AccessAnalysis };

/** A finding as a rule states it. In its sentences, `backticks` mark code. */
export type Draft = {
  /** What tells it from the rule's other findings, and stays the same in a new plan of the same change. */
  cause: string;
  /** At its full weight. Beside a plan, old debt is held below `high`. */
  severity: Severity;
  /** This apply touches it or sets it off. */
  introduced: boolean;
  certain: boolean;
  /** Consequence first. The worst finding's title is the review's headline. */
  title: string;
  explanation: string[];
  /** The resources at fault, the one to edit first. */
  instances: Instance[];
  grants: Grant[];
  entities?: Entity[];
  /** Other resources that it hits. Those of other stacks name the teams to tell. */
  victims?: Instance[];
  fixes: Fix[];
  /** AWS refuses the apply for a cause that the predictor does not model. */
  stopsApply?: true;
};

/** A rule only names a pattern in the analysis, and offers the fix. */
export type Rule = {
  id: string;
  /** Its findings follow from what the digest already covers. They stay out of it, so a new rule lapses no approval. */
  isImplied?: true;
  check(analysis: Analysis): Iterable<Draft>;
};
