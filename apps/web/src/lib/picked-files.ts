import { isSourceFile } from "@iam-radius/contract";
import { type FileWithPath, fromEvent } from "file-selector";
import type { ChangeEvent, DragEvent } from "react";

const MODULE_MANIFEST = /\.terraform\/modules\/modules\.json$/;
const POLICY_FILE = /\.(json|tpl|tmpl|tftpl)$/;
const OTHER_TOOLS = /(^|\/)(\.git|\.terragrunt-cache|node_modules)\//;

/** Files as they were picked or dropped. A folder stands for the source in it, each file named by its path. */
export async function filesOf(event: ChangeEvent | DragEvent): Promise<File[]> {
  const picked = (await fromEvent(event.nativeEvent))
    .filter((item) => item instanceof File)
    .map(
      (file: FileWithPath) =>
        new File([file], (file.relativePath ?? file.name).replace(/^\.?\//, "")),
    );
  const isInFolder = ({ name }: File) => name.includes("/");
  return [
    ...picked.filter((file) => !isInFolder(file)),
    ...(await sourceAmong(picked.filter(isInFolder))),
  ];
}

/** The code, and the policy files that it names. A folder's states, keys and scripts stay on this machine. */
export async function sourceAmong(folder: File[]): Promise<File[]> {
  const files = folder.filter(({ name }) => !OTHER_TOOLS.test(name));
  const source = files.filter(({ name }) => isSourceFile(name) || MODULE_MANIFEST.test(name));
  const code = (await Promise.all(source.map((file) => file.text()))).join("\n");
  const isNamed = ({ name }: File) => POLICY_FILE.test(name) && code.includes(`${baseName(name)}"`);
  return [...new Set([...source, ...files.filter(isNamed)])];
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function pastedFile(text: string): File {
  return new File([text], "pasted.txt");
}
