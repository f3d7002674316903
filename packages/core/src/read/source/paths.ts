/** Posix paths within the files that were given. The root folder is ".". */

/** An empty segment, `.`, `..` or a backslash. */
const NOT_NORMAL = /(?:^|\/)\.{0,2}(?:\/|$)|\\/;

export function joinPath(...parts: string[]): string {
  const joined = parts.join("/");
  if (!NOT_NORMAL.test(joined)) return joined;
  const segments: string[] = [];
  for (const segment of joined.split(/[/\\]/)) {
    if (segment === ".." && segments.length > 0 && segments.at(-1) !== "..") segments.pop();
    else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return segments.join("/") || ".";
}

export function folderOf(path: string): string {
  if (NOT_NORMAL.test(path)) return joinPath(path, "..");
  return path.slice(0, Math.max(0, path.lastIndexOf("/"))) || ".";
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

const segmentsOf = (path: string) => (path === "." ? [] : path.split("/"));

/** The way from a folder to a path. */
export function relativePath(from: string, to: string): string {
  if (from === ".") return joinPath(to);
  const [start, end] = [segmentsOf(from), segmentsOf(to)];
  let shared = 0;
  while (shared < start.length && start[shared] === end[shared]) shared++;
  return joinPath(...start.slice(shared).map(() => ".."), ...end.slice(shared));
}

export function isWithin(folder: string, path: string): boolean {
  return folder === "." || (path.startsWith(folder) && (path[folder.length] ?? "/") === "/");
}

/** A folder and those around it, as far out as `top`. */
export function outwardsFrom(folder: string, top: string): string[] {
  const all = [folder];
  for (let at = folder; at !== top && all.length < 32;) all.push((at = folderOf(at)));
  return all;
}
