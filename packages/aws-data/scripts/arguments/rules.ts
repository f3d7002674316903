// What decides access, by name. Every name is in snake case here, CloudFormation's too:
// `AWS::S3::Bucket` is `aws_s3_bucket`. The first rule that fits wins, and ./exceptions.ts comes first.
import type { Concern } from "../../src/arguments";

export type Sorting = Concern | "inert" | "ignored";
export type Rule = [RegExp, Sorting];

/** Matches whole words of a name. */
const words = (...patterns: string[]) => new RegExp(`(?:^|_)(?:${patterns.join("|")})(?:_|$)`);

/** Policies that are about something else than who may do what. */
const OTHER_POLICIES = words(
  "(?:routing|scaling|autoscaling|scale_in|scale_out|lifecycle|redrive|retry|retention|update|upgrade)_polic(?:y|ies)",
  "(?:cache|origin_request|response_headers|protocol|ssl|tls|alpn|https|security|referrer)_polic(?:y|ies)",
  "(?:termination|maintenance|reuse|instances|scheduling|fair_share|sizing|tiering|placement)_polic(?:y|ies)",
  "(?:delivery|filter|replay|archive|backup|snapshot|deletion|import|export|change|recrawl)_polic(?:y|ies)",
  "(?:firewall|traffic|dns|pull|restart|exception|notification|deployment|stickiness|index)_polic(?:y|ies)",
  "(?:runtime|impairment|tier|signing)_polic(?:y|ies)",
  "(?:negotiation|metering|resiliency|latency|protection|client|padding|selection|limit)_polic(?:y|ies)",
);

const NETWORK = words(
  "(?:network|web)_acls?",
  "security_groups?",
  "(?:public|private)_(?:ips?|ipv4|address|access_cidrs|domain|connectivity|endpoint|dns)",
  "publicly_(?:accessible|advertisable)",
  "endpoint_(?:public|private)_access",
  "(?:internet|network)_access",
);

/** Types whose every resource decides access. */
export const TYPE_RULES: Rule[] = [
  [/^aws_(?:iam|sso|ssoadmin|identity_?store|organizations|control_?tower)_/, "principal"],
  [/^aws_(?:roles_?anywhere|verified_?permissions|verified_?access|lake_?formation)_/, "principal"],
  [/^aws_(?:ram|cognito)_/, "share"],
  [/^aws_serverless_(?!function$|simple_table$|layer_version$)/, "runs"],
  [/^aws_cloud_?formation_(?!wait_condition)|^aws_cloudcontrolapi_/, "runs"],
  [words("cloudformation_stack", "invocation$", "statement$", "provisioned_product"), "runs"],
  [/^aws_(?:waf|network_?firewall|network_?manager|route53|app_?mesh|shield_protection)/, "inert"],
  [/^aws_(?:app|application_?)?auto_?scaling|^aws_(?:load_balancer|fms|dlm)_/, "inert"],
  [/^aws_(?:ec2_)?(?:transit_gateway|vpc_block_public_access|network_insights)/, "inert"],
  [OTHER_POLICIES, "inert"],
  [NETWORK, "inert"],
  [words("polic(?:y|ies)", "permissions?", "grants?", "constraint"), "policy"],
  [words("acl", "public_access", "ownership_controls", "abac"), "acl"],
  [words("authorizer", "auth", "authori[sz]ation", "authorize", "authentication"), "authoriser"],
  [words("identity_(?:provider|center|source)", "saml", "trust", "idc"), "authoriser"],
  [words("principals?", "users?", "members?", "membership", "roles?", "admin"), "principal"],
  [words("access_(?:entry|key|role)", "api_key", "credentials?", "service_account"), "credential"],
  [words("shares?", "shared", "sharing", "cross_account", "delegat\\w+", "invit\\w+"), "share"],
];

export const ARGUMENT_RULES: Rule[] = [
  [/^tags(?:_all)?$|^tag$|^volume_tags$/, "tag"],
  [/^environment(?:_variables?)?$|^user_data/, "ignored"],
  [/^bypass_policy_lockout|^run_as_|_members$|^iam_certificate_id$|_login_banner$/, "inert"],
  [words("public_(?:keys?|certificate)", "shared_(?:memory|delivery)", "share_process"), "inert"],
  [/^access_control_(?:allow|expose|max)|^routing_http_response/, "inert"],
  [words("access_(?:logs?|tier)", "certificate_authority", "fargate_profile"), "inert"],
  [/^expected_\w+_owner$/, "inert"],
  [words("roles?", "instance_profile", "iam_arn", "credentials_arn"), "role"],
  [OTHER_POLICIES, "inert"],
  [NETWORK, "inert"],
  [words("polic(?:y|ies)", "permissions?", "allowed_operations"), "policy"],
  [
    words("acls?", "grants?", "grantee", "access_control", "public", "object_ownership", "canned"),
    "acl",
  ],
  [words("principals?", "admins?", "administrators?", "user_arns?", "members"), "principal"],
  [words("(?:user|group)_list", "(?:author|reader|editor|viewer)_(?:pro_)?group"), "principal"],
  [
    words(
      "share[ds]?",
      "sharing",
      "cross_account",
      "accounts",
      "account_ids",
      "(?:target|destination|source|consumer|owner|member|master|peer)_account",
      "(?:org|organization)(?:al_unit)?_(?:ids?|arns?)",
      "organizational_units",
      "allowed_organizations",
    ),
    "share",
  ],
  [
    words(
      "(?:un)?auth(?:entication|enticated?|ori[sz]ation|orizer|orized?)?",
      "iam",
      "oidc",
      "open_?id_connect",
      "user_group_ids",
      "saml",
      "sso",
      "single_sign_on",
      "jwt",
      "oauth",
      "anonymous",
      "guest",
      "trusted",
      "trust_store",
      "truststore",
      "identity_(?:providers?|center|pool|sources?|type|store)",
      "(?:user|identity)_pool",
      "cognito",
      "api_key",
      "origin_access",
      "login_profile",
      "use_caller_credentials",
      "access_(?:config|string|type|mode|scope)",
      "(?:root|console|ssm|api|sts|s3|kms|lake|remote)_access",
      "advanced_security_options",
    ),
    "authoriser",
  ],
  [words("kms", "key_arn", "encryption_key", "cmk", "sse_algorithm"), "encryption"],
];

/** In a type that decides access as a whole, every argument but these and its tags decides it too. */
export const HARMLESS_ANYWHERE =
  /^(?:id|region|timeouts|description|comment|force_destroy|skip_destroy|force_detach_policies)$/;
