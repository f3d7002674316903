import { isAssemblyFile } from "@iam-radius/contract";
import type { InputFile } from "../model/input";
import { decode } from "./files/decode";
import { baseName, folderOf, joinPath } from "./source/paths";

const ARTIFACT = /"type"\s*:\s*"(?:aws:cloudformation:stack|cdk:cloud-assembly|cdk:tree)"/;

/** The files of each CDK assembly, by its folder. A stage is part of the assembly around it. */
export function findAssemblies<File extends InputFile>(files: File[]): Map<string, File[]> {
  const folders = files
    .filter(({ name, bytes }) => baseName(name) === "manifest.json" && ARTIFACT.test(decode(bytes)))
    .map(({ name }) => folderOf(name));
  const isStage = (folder: string) =>
    baseName(folder).startsWith("assembly-") && folders.includes(folderOf(folder));
  // Files that were picked one by one have no folder, and others may come with them.
  const isOwn = (folder: string, { name }: File) =>
    folder === "."
      ? isAssemblyFile(name) || name === "cdk.out" || name === "tree.json"
      : joinPath(name).startsWith(`${folder}/`);
  return new Map(
    folders
      .filter((folder) => !isStage(folder))
      .map((folder) => [folder, files.filter((file) => isOwn(folder, file))]),
  );
}
