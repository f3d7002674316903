const GOVERNS_ACCESS =
  /^awscc_|^aws_(iam|ssoadmin|identitystore|organizations|eks_access|eks_identity|ram|rolesanywhere)_|^aws_.*(_permission|_grant$|_policy_attachment$|_bucket_acl$|_public_access_block$)|^AWS::(IAM|SSO|Organizations|Serverless)::|^AWS::.*Permission/;

/** Whether a type governs access by its very name, whatever its attributes say. */
export function isGoverningType(type: string): boolean {
  return GOVERNS_ACCESS.test(type);
}
