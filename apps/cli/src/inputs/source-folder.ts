import { isSourceFile } from "@iam-radius/contract";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

const LOCAL_MODULE = /\bsource"?\s*[=:]\s*"(\.\.?\/[^"]*)"/g;
const READ_FILE = /\b(?:template)?file\(\s*"(?:\$\{path\.(module|root)\}\/)?([^"$]+)"/g;
const INSTALLED_MODULES = ".terraform/modules/modules.json";
const INSTALLED_FOLDER = /"Dir":\s*"([^"]+)"/g;

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/** The source of a root module: its own files, the modules that it calls and the files that they read. */
export function sourceFilesOf(root: string): string[] {
  const files = new Set<string>();
  const folders = new Set([root]);

  const manifest = join(root, INSTALLED_MODULES);
  if (existsSync(manifest)) {
    files.add(manifest);
    for (const [, folder = ""] of readFileSync(manifest, "utf8").matchAll(INSTALLED_FOLDER)) {
      folders.add(resolve(root, folder));
    }
  }

  for (const folder of folders) {
    for (const file of ownFilesOf(folder)) {
      files.add(file);
      const text = readFileSync(file, "utf8");
      for (const [, module = ""] of text.matchAll(LOCAL_MODULE))
        folders.add(resolve(folder, module));
      for (const [, base, name = ""] of text.matchAll(READ_FILE)) {
        const path = resolve(base === "module" ? folder : root, name);
        if (isPolicyFile(path)) files.add(path);
      }
    }
  }
  return [...files];
}

function ownFilesOf(folder: string): string[] {
  if (!statOf(folder)?.isDirectory()) return [];
  return readdirSync(folder)
    .filter(isSourceFile)
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => statOf(path)?.isFile());
}

/** Code also reads keys, certificates and scripts, which decide no access. */
function isPolicyFile(path: string): boolean {
  return /\.(json|tpl|tmpl|tftpl)$/.test(path) && statOf(path)?.isFile() === true;
}
