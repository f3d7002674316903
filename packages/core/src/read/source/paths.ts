/** Posix paths within the files that were given. The root folder is ".". */

export function joinPath(...parts: string[]): string {
  const segments: string[] = [];
  for (const segment of parts.join("/").split(/[/\\]/)) {
    if (segment === ".." && segments.length > 0 && segments.at(-1) !== "..") segments.pop();
    else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return segments.join("/") || ".";
}

export function folderOf(path: string): string {
  return joinPath(path, "..");
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}
