// What an entity is within its kind, where the analysis depends on that.
import type { Grammar } from "./policy-document";

type Traits = {
  noun?: string;
  /** Keeps a queue apart from a bucket of the same name. It is part of node ids, so it never changes. */
  family?: string;
  /** The service in its ARN, and what stands before its name there. */
  arn?: [service: string, prefix: string];
  grammar?: Grammar;
  /** No identity policy counts for it unless its own policy allows the caller or the caller's account. */
  isGated?: true;
  /** Its policy also covers the ARNs below its own. */
  hasObjects?: true;
};

const resource = (family: string, traits?: Traits): Traits => ({ family, noun: family, ...traits });

const TYPES = {
  key: resource("KMS key", { arn: ["kms", "key/"], grammar: "key", isGated: true }),
  bucket: resource("S3 bucket", { grammar: "bucket", hasObjects: true }),
  queue: resource("SQS queue"),
  topic: resource("SNS topic", { grammar: "topic" }),
  secret: resource("secret"),
  repository: resource("ECR repository"),
  "rest-api": resource("REST API"),
  endpoint: resource("VPC endpoint"),
  "access-point": resource("S3 access point"),
  "search-domain": resource("OpenSearch domain"),
  "file-system": resource("EFS file system"),
  vault: resource("backup vault"),
  table: resource("DynamoDB table"),
  "event-bus": resource("event bus"),
  catalog: resource("Glue catalog"),

  function: { arn: ["lambda", "function:"] },
  "build-project": { arn: ["codebuild", "project/"] },
  instance: { arn: ["ec2", "instance/"] },

  anyone: { noun: "any AWS account" },
  account: { noun: "account" },
  service: { noun: "AWS service" },
  "identity-provider": { noun: "identity provider" },
  "deleted-principal": { noun: "deleted principal" },
  "other-principal": { noun: "principal" },
} satisfies Record<string, Traits>;

export type EntityType = keyof typeof TYPES;

export function traitsOf({ type }: { type?: EntityType }): Traits {
  return type ? TYPES[type] : {};
}
