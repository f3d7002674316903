import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import ts from "typescript";

const ENTRY = "apps/cli/src/library.ts";
const OUTPUT = "dist/types";

/** Writes the declarations that the library's entry reaches, as files that Node's resolution can follow. */
export function writeLibraryTypes() {
  const program = createProgram();
  rmSync(OUTPUT, { recursive: true, force: true });
  const reached = new Set([ENTRY]);
  for (const source of reached) {
    const text = declarationOf(program, source).replace(
      /(from |import\()"((?:\.|@iam-radius)[^"]*)"/g,
      (_, lead, specifier) => {
        const target = sourceOf(specifier, source);
        reached.add(target);
        return `${lead}"./${posix.relative(posix.dirname(source), target).replace(/\.ts$/, ".js")}"`;
      },
    );
    const file = `${OUTPUT}/${source.replace(/\.ts$/, ".d.ts")}`;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

function declarationOf(program, source) {
  let declaration;
  program.emit(program.getSourceFile(resolve(source)), (_file, text) => (declaration = text));
  return declaration;
}

function createProgram() {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
  const overrides = {
    noEmit: false,
    noCheck: true,
    incremental: false,
    declaration: true,
    emitDeclarationOnly: true,
    types: [],
    // TypeScript declares nothing that it finds through node_modules.
    paths: {
      "@iam-radius/*": [resolve("packages/*/src/index.ts")],
      "@iam-radius/core/*": [resolve("packages/core/src/*.ts")],
    },
  };
  return ts.createProgram([resolve(ENTRY)], { ...options, ...overrides });
}

function sourceOf(specifier, importer) {
  const [, name, path = "index"] = /^@iam-radius\/([^/]+)(?:\/(.+))?$/.exec(specifier) ?? [];
  const base = name
    ? `packages/${name}/src/${path}`
    : posix.join(posix.dirname(importer), specifier);
  return existsSync(`${base}.ts`) ? `${base}.ts` : `${base}/index.ts`;
}
