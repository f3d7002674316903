const GOVERNING_TYPES = [
  /^awscc_/,
  /^aws_(iam|ssoadmin|identitystore|organizations|controltower|ram|rolesanywhere)_/,
  /^aws_(eks_access|eks_identity|lakeformation|verifiedpermissions)_/,
  /^aws_.*(_permission|_grant$|_policy_attachment$|_bucket_acl$|_public_access_block$)/,
  /^aws_(lambda_function_url|opensearchserverless_(access|security)_policy)$/,
  /^aws_cloudformation_stack_(set_instance|instances)$/,
  /^AWS::(IAM|SSO|Organizations|ControlTower|Serverless|LakeFormation)::/,
  /^AWS::(Lambda::Url|EKS::AccessEntry|CloudFormation::Stack(Set)?)$/,
  /^AWS::.*Permission/,
];

/** Whether a type governs access by its very name, whatever its attributes say. */
export function isGoverningType(type: string): boolean {
  return GOVERNING_TYPES.some((pattern) => pattern.test(type));
}
