// The arguments whose change makes Terraform replace a resource. A plan says so itself, and a derived one cannot.
import { cached } from "@iam-radius/common";
import { resourceType } from ".";

const EVERY = "*";
const NAMED = "name name_prefix";

/** The first pattern that fits a type, without its `aws_`, counts. */
const TABLE: [RegExp, string][] = [
  [/^iam_(role|instance_profile)$/, `${NAMED} path`],
  [/^iam_policy$/, `${NAMED} path description`],
  [/^iam_(user|group)$/, ""],
  [/^iam_policy_attachment$/, "name policy_arn"],
  [/^iam_\w+_policy_attachment$/, EVERY],
  [/^iam_(role|user|group)_policy$/, `${NAMED} role user group`],
  [/^iam_\w+_exclusive$/, "role_name user_name group_name"],
  [/^iam_group_membership$/, "name group"],
  [/^iam_user_group_membership$/, "user"],
  [/^iam_(access_key|user_login_profile)$/, "user pgp_key"],
  [/^ssoadmin_permission_set$/, "name instance_arn"],
  [/^ssoadmin_\w+_(inline_policy|exclusive)$/, "instance_arn permission_set_arn"],
  [/^ssoadmin_\w+_(assignment|attachment)$/, EVERY],
  [/^identitystore_group_membership$/, EVERY],
  [/^identitystore_group$/, "identity_store_id"],
  [/^identitystore_user$/, "identity_store_id user_name"],
  [/^organizations_policy_attachment$/, "policy_id target_id"],
  [/^organizations_policy$/, "type"],
  [/^organizations_organizational_unit$/, "parent_id"],
  [/^organizations_account$/, "email role_name iam_user_access_to_billing"],
  [/^(lambda_permission|kms_grant|eks_access_policy_association)$/, EVERY],
  [/^lambda_function$/, "function_name package_type region"],
  [/^lambda_(alias|function_url)$/, "function_name name qualifier region"],
  [/^eks_access_entry$/, "cluster_name principal_arn type region"],
  [/^eks_cluster$/, "name role_arn region"],
  [/^cloudwatch_event_permission$/, "event_bus_name statement_id region"],
  [/^kms_key$/, "key_usage customer_master_key_spec custom_key_store_id multi_region region"],
  [/^kms_key_policy$/, ""],
  [/^s3_bucket$/, "bucket bucket_prefix object_lock_enabled region"],
  [/^sqs_queue$/, `${NAMED} fifo_queue region`],
  [/^sns_topic$/, `${NAMED} fifo_topic region`],
  [/^dynamodb_table$/, "name hash_key range_key local_secondary_index region"],
  [/^ecr_repository$/, "name encryption_configuration region"],
  [/^efs_file_system$/, "creation_token encrypted kms_key_id performance_mode region"],
  [/^backup_vault$/, "name kms_key_arn region"],
  [/^vpc_endpoint$/, "service_name vpc_id vpc_endpoint_type region"],
  [/^api_gateway_rest_api$/, "region"],
  [
    /_policy$/,
    `${NAMED} bucket queue_url arn secret_arn repository rest_api_id vpc_endpoint_id access_point_arn domain_name file_system_id backup_vault_name resource_arn event_bus_name region`,
  ],
];

/** The provider's schema does not tell, so for any other type these usual ones are taken to. */
const USUAL = `${NAMED} bucket identifier cluster_identifier domain_name family region triggers triggers_replace keepers`;

const known = new Map<string, Set<string>>();

function argumentsOf(type: string): string[] {
  const own = type.replace(/^aws_/, "");
  const listed = TABLE.find(([pattern]) => own !== type && pattern.test(own))?.[1];
  return resourceType(type)?.replacedBy ?? (listed ?? USUAL).split(" ");
}

export function forcesReplacement(type: string, argument: string): boolean {
  const names = cached(known, type, () => new Set(argumentsOf(type)));
  return names.has(argument) || (names.has(EVERY) && argument !== "timeouts");
}
