const CODE = /\.(tf|tofu)(\.json)?$/;
const SETTINGS = /(^|\/)(terraform\.tfvars|[^/]*\.auto\.tfvars|\.terraform\.lock\.hcl)$/;

/** Whether Terraform reads this file of a folder by itself. */
export function isSourceFile(path: string): boolean {
  return CODE.test(path) || SETTINGS.test(path);
}

const OF_AN_ASSEMBLY = /^(assembly-[^/]+\/)*(manifest|[^/]+\.(template|assets|metadata))\.json$/;

/** Whether a path within a CDK's `cdk.out` describes its stacks. The rest is the application's code. */
export function isAssemblyFile(path: string): boolean {
  return OF_AN_ASSEMBLY.test(path);
}
