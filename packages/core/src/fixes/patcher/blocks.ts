const NAMED = /^[ \t]*(resource|data)\s+"?([\w-]+)"?\s+"?([\w-]+)"?\s*\{/gm;
const LEAVING = /^[ \t]*(removed|moved)\s*\{[^]*?\bfrom\s*=\s*([^\s}]+)/gm;
const ARRIVING = /^[ \t]*(import)\s*\{[^]*?\bto\s*=\s*([^\s}]+)/gm;

/** The blocks of some code that Terraform allows only once in a module, whatever their spacing and comments. */
export function uniqueBlocksIn(code: string): string[] {
  const uncommented = code.replace(/^[ \t]*(#|\/\/).*/gm, "");
  return [NAMED, LEAVING, ARRIVING].flatMap((pattern) =>
    Array.from(uncommented.matchAll(pattern), ([, kind, ...names]) => `${kind} ${names.join(".")}`),
  );
}
