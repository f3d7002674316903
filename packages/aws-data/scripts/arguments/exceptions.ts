// Where a name misleads. Model-labelled, from the rules' output and the services' documentation.
import type { Rule } from "./rules";

export const TYPE_EXCEPTIONS: Rule[] = [
  [/^aws_(?:lambda_function_url|lambda_url|api_gateway_usage_plan_key)$/, "authoriser"],
  [/^aws_open_?search_?serverless_security_(?:policy|config)$/, "policy"],
  [/^aws_(?:cloudwatch_log|logs)_account_policy$|_data_protection_policy$/, "policy"],
  [/^aws_(?:waf\w*|network_?firewall|network_?manager)_resource_policy$/, "policy"],
  [/^aws_(?:glacier_vault_lock|backup_vault_lock_configuration|lightsail_\w+_access)$/, "policy"],
  [/^aws_(?:route53_vpc_association_authorization|oam_link|\w+_organizations_access)$/, "share"],
  [
    /^aws_(?:ssm_activation|cloudfront_(?:key_group|public_key)|transfer_(?:access|ssh_key))$/,
    "credential",
  ],
  [/^aws_(?:quick_?sight_group|eks_capability|security_?lake_subscriber)$/, "principal"],
  [/^aws_(?:ssm_(?:association|maintenance_window_task)|api_gateway_rest_api_put)$/, "runs"],
  [/^aws_(?:ec2|ecs|dynamodb|secretsmanager|transfer|autoscaling_group)_tag$/, "tag"],
  [/^aws_budgets_budgets?_action$/, "policy"],
  // Signing a request to the origin lets nobody in. The bucket's policy does.
  [/^aws_cloud_?front_(?:cloud_front_)?origin_access_(?:control|identity)$/, "inert"],
  [/^aws_(?:iam_account_alias|iam_server_certificate|cognito_\w+_(?:ui|branding)\w*)$/, "inert"],
  [/^aws_(?:ec2_)?(?:client_vpn_authorization_rule|vpc_ipam_pool)$/, "inert"],
  [/^aws_(?:sqs_queue_redrive_allow_policy|lb_\w+_policy|proxy_protocol_policy)$/, "inert"],
  [/^aws_(?:athena_prepared_statement|glue_user_defined_function)$/, "inert"],
];

/** Deleting a key ends everybody's use of all that it protects. */
export const DECIDES_ON_DELETE = /^aws_kms_(?:key|external_key|replica_(?:external_)?key|alias)$/;

/** These match `type.path.to.argument`. */
export const ARGUMENT_EXCEPTIONS: Rule[] = [
  [/^aws_kms_\w+\.(?:is_enabled|enabled|valid_to)$/, "key-state"],
  [/^aws_kms_alias\.(?:target_key_id|name|alias_name)$/, "shape"],
  [/^aws_kms_\w*key\.(?:key_usage|customer_master_key_spec|key_spec|multi_region)$/, "shape"],
  // The role's credentials reach the instance through its metadata service.
  [/\.metadata_options$/, "shape"],
  [/^aws_iam_\w+\.(?:max_session_duration)$/, "shape"],
  [/^aws_(?:sso|ssoadmin)_permission_set\.(?:session_duration)$/, "shape"],
  [/^aws_(?:sso|ssoadmin)_permission_set\.relay_state/, "inert"],
  [/^aws_(?:ssoadmin_account|sso)_assignment\.(?:target_type|instance_arn)$/, "inert"],
  [/^aws_iam_\w*policy\.(?:delay_after_policy_creation_in_ms)$/, "inert"],
  [/^aws_identitystore_user\./, "shape"],
  [/^aws_(?:api_gateway_rest_api|apigatewayv2_api|api_gateway_v2_api)\.body/, "authoriser"],
  [/^aws_api_gateway_method\.(?:resource_id|http_method|rest_api_id)$/, "shape"],
  [/^aws_(?:apigatewayv2|api_gateway_v2)_route\.(?:route_key|api_id)$/, "shape"],
  [/^aws_api_gateway_integration\.credentials$|\.integration\.credentials$/, "role"],
  [/^aws_api_gateway_account\.reset_on_delete$/, "inert"],

  [/^aws_ssm_document\.content$/, "runs"],
  [/^aws_elastic_beanstalk_\w+\.(?:setting|option_settings)$/, "role"],
  [/^aws_s3_bucket_replication_configuration\.rule\.destination\.(?:bucket|account)$/, "share"],
  [/\.replication_configuration\.rules\.destination\.(?:bucket|account|account_id)$/, "share"],
  [/^aws_ecr_replication_configuration\.\w+\.\w+\.destinations?\.registry_id$/, "share"],
  [/^aws_ec2_instance_metadata_defaults\.http_|^aws_ec2_serial_console_access\./, "authoriser"],
  [/^aws_ebs_default_kms_key\.key_arn$/, "encryption"],
  [/^aws_cloud_?front_(?:cloud_front_)?origin_access_|\.origin_groups$/, "inert"],
  [/\.(?:origin_access_control_id|origin_access_identity)$/, "shape"],
  [/^aws_eks_cluster\.(?:access_config)$/, "authoriser"],
  [/^aws_eks_pod_identity_association\.(?:cluster_name|namespace|service_account)$/, "principal"],
  [/^aws_eks_pod_identity_association\.disable_session_tags$/, "shape"],
  [/^aws_serverless_function\.(?:events|function_url_config)$/, "policy"],
  [/^aws_transfer_user\.(?:home_directory\w*|user_name|server_id)$/, "principal"],
  // Names of things, and settings of a database's or a network's own.
  [/\.(?:admin_username|admin_user_name|master_username|auth_token\w*|bgp_auth_key)$/, "inert"],
  [
    /^aws_(?:ssm_parameter\.policies|ses_receipt_filter\.policy|db_proxy_endpoint\.target_role)$/,
    "inert",
  ],
  [
    /\.devices\.permissions$|\.creation_info\.permissions$|\.include_linked_accounts_metrics$/,
    "inert",
  ],
  [/^aws_(?:app|application_?)?auto_?scaling\w+\.policy_(?:type|name)$/, "inert"],
  [/^aws_(?:ecr_lifecycle_policy|dlm_lifecycle_policy)\.(?:policy|default_policy)$/, "inert"],
  [/^aws_dlm_lifecycle_policy\.policy_details$/, "inert"],
  [/^aws_(?:\w+_lifecycle_policy|\w+_index_policy|efs_backup_policy)\.\w*policy\w*$/, "inert"],
  [/\.redrive_allow_policy$|\.tunnel\d_\w+$|\.auto_accept_shared_\w+$/, "inert"],
  [/^aws_(?:waf|network_?firewall|network_?manager|route53|app_?mesh)\w*\.(?!\w*role)/, "inert"],
  [
    /^aws_(?:ec2_)?(?:transit_gateway|vpc_peering|vpn|dx|client_vpn_route)\w*\.(?!\w*role)/,
    "inert",
  ],
  [/^aws_(?:lb_\w+|load_balancer_\w*)policy\./, "inert"],
  [/^aws_(?:cloudwatch_metric_alarm|cloud_watch_alarm|\w*dashboard)\.(?!permissions)/, "inert"],
];

/** What AWS does where the argument is unset. */
export const USUAL_VALUES: [RegExp, string | number | boolean][] = [
  [/^aws_kms_\w+\.(?:is_enabled|enabled)$/, true],
  [/^aws_s3_\w+\.acl$/, "private"],
  [/^aws_s3_bucket\.access_control$/, "Private"],
  [/\.max_session_duration$/, 3600],
];
