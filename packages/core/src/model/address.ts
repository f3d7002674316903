export type InstanceKey = string | number;
export type AddressPart = { name: string; key?: InstanceKey };

export type Address = {
  modules: AddressPart[];
  /** `type.name`, with `data.` before it for a data source. */
  resource: AddressPart;
};

const KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;
const SEGMENT = /([^.[]+)(?:\[(\d+|"(?:[^"\\]|\\.)*")\])?/g;

function parseKey(text: string): InstanceKey {
  if (!text.startsWith('"')) return Number(text);
  return text
    .slice(1, -1)
    .replace(/\\(u[0-9a-f]{4}|.)/gi, (_, escaped: string) =>
      escaped.length > 1
        ? String.fromCharCode(parseInt(escaped.slice(1), 16))
        : ({ n: "\n", r: "\r", t: "\t" }[escaped] ?? escaped),
    )
    .replace(/([$%])\1\{/g, "$1{");
}

/** Splits any traversal, such as `module.a["x"].arn`, at the dots outside its keys. */
export function splitTraversal(text: string): AddressPart[] {
  return Array.from(text.matchAll(SEGMENT), ([, name = "", key]) =>
    key === undefined ? { name } : { name, key: parseKey(key) },
  );
}

export function parseAddress(text: string): Address {
  const parts = splitTraversal(text);
  const modules: AddressPart[] = [];
  while (parts[0]?.name === "module" && parts[1]) modules.push(...parts.splice(0, 2).slice(1));
  const name = parts.map((part) => part.name).join(".");
  return { modules, resource: { name, key: parts.at(-1)?.key } };
}

/** A string as HCL writes it, in which `${` and `%{` would start a template. */
export function hclString(text: string): string {
  return JSON.stringify(text).replace(/([$%])\{/g, "$1$1{");
}

export function formatPart({ name, key }: AddressPart): string {
  if (key === undefined) return name;
  return `${name}[${typeof key === "number" ? key : hclString(key)}]`;
}

export function formatModules(modules: AddressPart[]): string {
  return modules.map((part) => `module.${formatPart(part)}`).join(".");
}

/** The block in the code that an instance comes from. */
export function withoutKeys(address: string): string {
  return address.includes("[") ? address.replace(KEY, "") : address;
}

const MODULES = /(?:module\.[^.[]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\.)*/y;

/** Where the resource's own part of an address starts. */
export function lengthOfModules(address: string): number {
  MODULES.lastIndex = 0;
  MODULES.test(address);
  return MODULES.lastIndex;
}

/** The module instance that holds an address, or "" for the root. */
export function moduleOf(address: string): string {
  return address.slice(0, Math.max(0, lengthOfModules(address) - 1));
}
