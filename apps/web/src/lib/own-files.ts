/** The server never stores a file, so a patch is applied to the copy that this tab still has. */
const files = new Set<File>();

export function rememberFiles(picked: File[]): void {
  for (const file of picked) files.add(file);
}

export function rememberedFiles(): File[] {
  return [...files];
}
