import { sortedUnique, unique } from "./collections";

/** "5,000". `toLocaleString` would load locale data, which costs a tenth of a small analysis. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function pluralOf(noun: string): string {
  return `${noun.replace(/([^aeiou])y$/, "$1ie").replace(/[sx]$/, "$&e")}s`;
}

/** "1 role", "30 roles", "2 policies". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${count === 1 ? noun : pluralOf(noun)}`;
}

/** "a", "a and b", "a, b, c and 4 more", in the order given. */
export function listedInOrder(items: Iterable<string>, most = 3, conjunction = "and"): string {
  const all = unique(items);
  const shown = all.length > most + 1 ? [...all.slice(0, most), `${all.length - most} more`] : all;
  const last = shown.pop() ?? "";
  return shown.length > 0 ? `${shown.join(", ")} ${conjunction} ${last}` : last;
}

/** The same, sorted. */
export function listed(items: Iterable<string>, most = 3, conjunction = "and"): string {
  return listedInOrder(sortedUnique(items), most, conjunction);
}

export function code(text: string): string {
  return `\`${text.replaceAll("`", "'")}\``;
}

/** The verb that agrees with its subjects: "lose" or "loses". */
export function verb(
  subjects: readonly unknown[],
  plural: string,
  singular = `${plural}s`,
): string {
  return subjects.length === 1 ? singular : plural;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The name itself, or else the first of name2, name3 and so on that is not taken. */
export function firstFree(wanted: string, isTaken: (name: string) => boolean, separator = "") {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted}${separator}${count}`;
  return name;
}

/** Terraform completes a `name_prefix` with the time, to a ten-thousandth of a second, and a counter. */
export function withoutTimestamps(text: string): string {
  return text.length < 26 ? text : text.replace(/20\d{16}[0-9a-f]{8}/g, "…");
}
