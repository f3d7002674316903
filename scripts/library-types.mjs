import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, posix, relative, sep } from "node:path";
import ts from "typescript";

const ENTRY = "apps/cli/src/library.ts";
const OUTPUT = "dist/types";

/** Writes the declarations that the library's entry reaches, as files that Node's resolution can follow. */
export function writeLibraryTypes() {
  const declarations = declare();
  rmSync(OUTPUT, { recursive: true, force: true });
  const reached = new Set([ENTRY]);
  for (const source of reached) {
    const text = declarations
      .get(source)
      .replace(/(from |import\()"((?:\.|@iam-radius)[^"]*)"/g, (_, lead, specifier) => {
        const target = sourceOf(specifier, source);
        reached.add(target);
        return `${lead}"./${posix.relative(posix.dirname(source), target).replace(/\.ts$/, ".js")}"`;
      });
    const file = `${OUTPUT}/${source.replace(/\.ts$/, ".d.ts")}`;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

/** The declaration of each source file, by the source's path. */
function declare() {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
  const overrides = {
    noEmit: false,
    noCheck: true,
    incremental: false,
    declaration: true,
    emitDeclarationOnly: true,
    types: [],
  };
  const declarations = new Map();
  ts.createProgram([ENTRY], { ...options, ...overrides }).emit(undefined, (file, text) => {
    declarations.set(
      relative(".", file)
        .replaceAll(sep, "/")
        .replace(/\.d\.ts$/, ".ts"),
      text,
    );
  });
  return declarations;
}

function sourceOf(specifier, importer) {
  const [, name, path = "index"] = /^@iam-radius\/([^/]+)(?:\/(.+))?$/.exec(specifier) ?? [];
  const base = name
    ? `packages/${name}/src/${path}`
    : posix.join(posix.dirname(importer), specifier);
  return existsSync(`${base}.ts`) ? `${base}.ts` : `${base}/index.ts`;
}
