const CODE = /\.(tf|tofu)(\.json)?$/;
const SETTINGS = /(^|\/)(terraform\.tfvars|[^/]*\.auto\.tfvars|\.terraform\.lock\.hcl)$/;

/** Whether Terraform reads this file of a folder by itself. */
export function isSourceFile(path: string): boolean {
  return CODE.test(path) || SETTINGS.test(path);
}
