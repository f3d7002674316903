import type { EntityType } from "../model/entity-types";

/** A resource type that runs as a role. In an attribute's path, a dot reaches into a nested block. */
export type Workload = {
  type?: EntityType;
  noun: string;
  /** The attribute with its name for people. Without one it is called by its address. */
  label?: string;
  /** Attributes by which another workload, or a policy, may name it. */
  aliases?: string[];
  roles?: string[];
  /** The service, such as `lambda`, that assumes the first of `roles`, or the first `assumed` of them. */
  service?: string;
  assumed?: number;
  /** AWS tries the role at once, and refuses the call if it cannot assume it. */
  checksRole?: true;
  profiles?: string[];
  /** Attributes that name another workload, whose role it takes. */
  templates?: string[];
  /** Its label also decides who gets the role. */
  unmodelled?: string[];
};

/** The attributes below that hold a list or a map. Every other names one thing. */
export const LISTS_OF_ROLES = ["iam_roles", "roles"];

const byRoleArn = (noun: string, label?: string, service?: string): Workload => ({
  noun,
  label,
  service,
  roles: ["role_arn"],
});

const launchTemplate = (block: string) => [`${block}.id`, `${block}.name`];

const FIREHOSE_BLOCKS = [
  "kinesis_source_configuration",
  "s3_configuration",
  "extended_s3_configuration",
  "redshift_configuration",
  "elasticsearch_configuration",
  "opensearch_configuration",
  "opensearchserverless_configuration",
  "http_endpoint_configuration",
  "iceberg_configuration",
  "snowflake_configuration",
  "splunk_configuration.s3_configuration",
];

const COMPUTE: Record<string, Workload> = {
  aws_lambda_function: {
    type: "function",
    noun: "Lambda function",
    label: "function_name",
    aliases: ["arn"],
    service: "lambda",
    checksRole: true,
    roles: ["role"],
  },
  aws_ecs_task_definition: {
    noun: "ECS task",
    label: "family",
    aliases: ["arn", "arn_without_revision", "family"],
    service: "ecs-tasks",
    assumed: 2,
    roles: ["task_role_arn", "execution_role_arn"],
  },
  aws_ecs_service: {
    noun: "ECS service",
    label: "name",
    roles: ["iam_role"],
    templates: ["task_definition"],
  },
  aws_instance: {
    type: "instance",
    noun: "EC2 instance",
    aliases: ["arn"],
    profiles: ["iam_instance_profile"],
    templates: launchTemplate("launch_template"),
  },
  aws_spot_instance_request: { noun: "spot instance", profiles: ["iam_instance_profile"] },
  aws_launch_configuration: {
    noun: "launch configuration",
    label: "name",
    aliases: ["id", "name"],
    profiles: ["iam_instance_profile"],
  },
  aws_launch_template: {
    noun: "launch template",
    label: "name",
    aliases: ["id", "name"],
    profiles: ["iam_instance_profile.arn", "iam_instance_profile.name"],
  },
  aws_autoscaling_group: {
    noun: "Auto Scaling group",
    label: "name",
    templates: [
      "launch_configuration",
      ...launchTemplate("launch_template"),
      "mixed_instances_policy.launch_template.launch_template_specification.launch_template_id",
    ],
  },
  aws_spot_fleet_request: {
    noun: "spot fleet",
    roles: ["iam_fleet_role"],
    profiles: [
      "launch_specification.iam_instance_profile",
      "launch_specification.iam_instance_profile_arn",
    ],
  },
  aws_eks_cluster: {
    noun: "EKS cluster",
    label: "name",
    service: "eks",
    roles: ["role_arn", "compute_config.node_role_arn"],
  },
  aws_eks_node_group: {
    noun: "EKS node group",
    label: "node_group_name",
    service: "ec2",
    roles: ["node_role_arn"],
  },
  aws_eks_fargate_profile: {
    noun: "Fargate profile",
    label: "fargate_profile_name",
    service: "eks-fargate-pods",
    roles: ["pod_execution_role_arn"],
  },
  aws_eks_pod_identity_association: {
    noun: "Kubernetes service account",
    label: "service_account",
    unmodelled: ["service_account"],
    service: "pods.eks",
    roles: ["role_arn", "target_role_arn"],
  },
  aws_eks_addon: {
    noun: "EKS add-on",
    label: "addon_name",
    roles: ["service_account_role_arn", "pod_identity_association.role_arn"],
  },
  aws_batch_compute_environment: {
    noun: "Batch environment",
    roles: ["service_role", "compute_resources.spot_iam_fleet_role"],
    profiles: ["compute_resources.instance_role"],
  },
  aws_apprunner_service: {
    noun: "App Runner service",
    label: "service_name",
    roles: [
      "instance_configuration.instance_role_arn",
      "source_configuration.authentication_configuration.access_role_arn",
    ],
  },
};

const PIPELINES: Record<string, Workload> = {
  aws_codebuild_project: {
    type: "build-project",
    noun: "CodeBuild project",
    label: "name",
    aliases: ["arn"],
    service: "codebuild",
    roles: ["service_role", "build_batch_config.service_role", "resource_access_role"],
  },
  aws_codepipeline: {
    noun: "pipeline",
    label: "name",
    service: "codepipeline",
    roles: ["role_arn", "stage.action.role_arn"],
  },
  aws_codedeploy_deployment_group: {
    noun: "deployment group",
    label: "deployment_group_name",
    service: "codedeploy",
    roles: ["service_role_arn"],
  },
  aws_cloudformation_stack: {
    noun: "CloudFormation stack",
    label: "name",
    service: "cloudformation",
    roles: ["iam_role_arn"],
  },
  aws_sfn_state_machine: byRoleArn("state machine", "name", "states"),
  aws_cloudwatch_event_rule: byRoleArn("event rule", "name", "events"),
  aws_cloudwatch_event_target: byRoleArn("event target", undefined, "events"),
  aws_pipes_pipe: byRoleArn("pipe", "name", "pipes"),
  aws_scheduler_schedule: {
    noun: "schedule",
    label: "name",
    service: "scheduler",
    roles: ["target.role_arn"],
  },
  aws_mwaa_environment: {
    noun: "Airflow environment",
    label: "name",
    roles: ["execution_role_arn"],
  },
};

const DATA: Record<string, Workload> = {
  aws_glue_job: byRoleArn("Glue job", "name", "glue"),
  aws_glue_crawler: { noun: "Glue crawler", label: "name", service: "glue", roles: ["role"] },
  aws_emr_cluster: {
    noun: "EMR cluster",
    label: "name",
    roles: ["service_role", "autoscaling_role"],
    profiles: ["ec2_attributes.instance_profile"],
  },
  aws_kinesis_firehose_delivery_stream: {
    noun: "Firehose stream",
    label: "name",
    roles: FIREHOSE_BLOCKS.map((block) => `${block}.role_arn`),
  },
  aws_kinesisanalyticsv2_application: {
    noun: "Flink application",
    label: "name",
    roles: ["service_execution_role"],
  },
  aws_db_instance: {
    noun: "database",
    label: "identifier",
    roles: ["monitoring_role_arn", "domain_iam_role_name"],
  },
  aws_rds_cluster: {
    noun: "database cluster",
    label: "cluster_identifier",
    roles: ["monitoring_role_arn", "domain_iam_role_name", "iam_roles"],
  },
  aws_db_proxy: byRoleArn("database proxy", "name"),
  aws_db_instance_role_association: byRoleArn("database", "db_instance_identifier"),
  aws_rds_cluster_role_association: byRoleArn("database cluster", "db_cluster_identifier"),
  aws_redshift_cluster: {
    noun: "Redshift cluster",
    label: "cluster_identifier",
    roles: ["iam_roles", "default_iam_role_arn"],
  },
  aws_redshiftserverless_namespace: {
    noun: "Redshift namespace",
    label: "namespace_name",
    roles: ["iam_roles", "default_iam_role_arn"],
  },
  aws_s3_bucket_replication_configuration: {
    noun: "bucket replication",
    label: "bucket",
    service: "s3",
    roles: ["role"],
  },
  aws_transfer_user: {
    noun: "Transfer user",
    label: "user_name",
    service: "transfer",
    roles: ["role"],
  },
  aws_sagemaker_notebook_instance: byRoleArn("SageMaker notebook", "name", "sagemaker"),
  aws_sagemaker_model: {
    noun: "SageMaker model",
    label: "name",
    service: "sagemaker",
    roles: ["execution_role_arn"],
  },
  aws_sagemaker_domain: {
    noun: "SageMaker domain",
    label: "domain_name",
    roles: ["default_user_settings.execution_role", "default_space_settings.execution_role"],
  },
  aws_bedrockagent_agent: {
    noun: "Bedrock agent",
    label: "agent_name",
    roles: ["agent_resource_role_arn"],
  },
};

const APIS: Record<string, Workload> = {
  aws_api_gateway_integration: { noun: "API integration", roles: ["credentials"] },
  aws_apigatewayv2_integration: { noun: "API integration", roles: ["credentials_arn"] },
  aws_api_gateway_authorizer: {
    noun: "API authorizer",
    label: "name",
    roles: ["authorizer_credentials"],
  },
  aws_api_gateway_account: {
    noun: "API Gateway logger",
    service: "apigateway",
    roles: ["cloudwatch_role_arn"],
  },
  aws_appsync_datasource: {
    noun: "AppSync data source",
    label: "name",
    roles: ["service_role_arn"],
  },
  aws_cognito_identity_pool_roles_attachment: {
    noun: "Cognito identity pool",
    roles: ["roles", "role_mapping.mapping_rule.role_arn"],
  },
};

const OPERATIONS: Record<string, Workload> = {
  aws_cloudtrail: {
    noun: "trail",
    label: "name",
    service: "cloudtrail",
    roles: ["cloud_watch_logs_role_arn"],
  },
  aws_flow_log: { noun: "flow log", service: "vpc-flow-logs", roles: ["iam_role_arn"] },
  aws_backup_selection: {
    noun: "backup selection",
    label: "name",
    service: "backup",
    roles: ["iam_role_arn"],
  },
  aws_dlm_lifecycle_policy: { noun: "snapshot schedule", roles: ["execution_role_arn"] },
  aws_synthetics_canary: { noun: "canary", label: "name", roles: ["execution_role_arn"] },
  aws_config_configuration_recorder: byRoleArn("Config recorder", "name"),
  aws_cloudwatch_log_subscription_filter: byRoleArn("log subscription", "name"),
  aws_grafana_workspace: byRoleArn("Grafana workspace", "name"),
};

export const WORKLOADS = { ...COMPUTE, ...PIPELINES, ...DATA, ...APIS, ...OPERATIONS };
