import type { Patch } from "@iam-radius/contract";

/** One resource of a template waiting for another. */
export type Link = {
  from: string;
  to: string;
  /** "DependsOn", "Properties.Policies[0].PolicyDocument". */
  property: string;
  line: number;
};

/** An edit of the template that opens a cycle. */
export type Cut = {
  patch: Patch;
  /** The `AWS::IAM::Policy` resources that take the statements which closed it. */
  policies: { id: string; holder: string }[];
  /** The `DependsOn` links that are dropped. */
  dropped: Link[];
  /** Wildcards in the moved statements that can now name one resource. */
  narrowable: { wildcard: string; narrowed: string }[];
};

/** Resources of a template that wait for each other. `links` has every link among them. */
export type Cycle = { links: Link[]; cut?: Cut };
