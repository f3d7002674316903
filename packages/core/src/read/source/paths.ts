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

const segmentsOf = (path: string) => (path === "." ? [] : path.split("/"));

/** The way from a folder to a path. */
export function relativePath(from: string, to: string): string {
  const [start, end] = [segmentsOf(from), segmentsOf(to)];
  let shared = 0;
  while (shared < start.length && start[shared] === end[shared]) shared++;
  return joinPath(...start.slice(shared).map(() => ".."), ...end.slice(shared));
}

export function isWithin(folder: string, path: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** A folder and those around it, as far out as `top`. */
export function outwardsFrom(folder: string, top: string): string[] {
  const all = [folder];
  for (let at = folder; at !== top && all.length < 32;) all.push((at = folderOf(at)));
  return all;
}
