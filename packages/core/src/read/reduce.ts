import type { Input, InputFile } from "../model/input";
import { InputError } from "../model/input-error";
import type { EvidenceReader } from "./evidence";
import { mayBeEvidence } from "./evidence/recognise";
import { decode } from "./files/decode";
import { unpack, type Unpacked } from "./files/unpack";
import { findAssemblies } from "./find-assemblies";
import { readFile } from "./read-file";
import { named, naming, refusal } from "./refusals";
import { readIdentityMaps } from "./secrets/identity-maps";
import type { RawInput } from "./secrets/marked";
import { withoutSecrets } from "./secrets/mask";
import { baseName } from "./source/paths";

/** A module is its folder's `.tf` files, so here the name counts, unless the content is plainly not source. */
function isModuleFile({ name, bytes, entries }: Unpacked): boolean {
  if (entries || !/\.(?:tf|tofu)(?:\.json)?$/.test(name)) return false;
  const text = decode(bytes);
  if (!/\S/.test(text)) return false;
  return (
    !/^\s*\{\s*"(?:format_version|version)"/.test(text) &&
    !/will perform the following actions:\r?\n/.test(text)
  );
}

function skippedInput(label: string, skipped: string): Input {
  return {
    version: 1,
    label,
    kind: "source",
    format: "other file",
    complete: true,
    skipped,
    resources: [],
  };
}

/** A folder or an archive holds more than inputs. What is named like an input must still be one. */
async function readOrSkip(file: Unpacked, isAmongOthers: boolean): Promise<RawInput[]> {
  try {
    return await naming(file.name, () => readFile(file));
  } catch (error) {
    const isStray =
      error instanceof InputError && ["unrecognised", "empty", "wrong-file"].includes(error.code);
    const isNamedLikeInput =
      /plan|state/i.test(baseName(file.name).replace(/.*\.tf$/, "")) &&
      !file.name.includes(".terraform/");
    if (!isStray || !isAmongOthers || isNamedLikeInput) throw error;
    return [skippedInput(file.name, "It is no plan, state, source, template or snapshot.")];
  }
}

/** Options and the report name a file by its label. */
function withDistinctLabels(inputs: Input[]): Input[] {
  const seen = new Map<string, number>();
  return inputs.map((input) => {
    const count = (seen.get(input.label) ?? 0) + 1;
    seen.set(input.label, count);
    return count === 1 ? input : { ...input, label: `${input.label} (${count})` };
  });
}

async function readModules(sources: InputFile[], others: InputFile[]) {
  if (sources.length === 0) return { inputs: [], used: new Set<InputFile>() };
  const { readFolders } = await import("./source/read-source");
  return readFolders(sources, others);
}

/** Recognises each file by its content, and keeps only what decides access. */
export async function reduce(files: InputFile[]): Promise<Input[]> {
  let evidence: EvidenceReader | undefined;
  const all = await unpack(files, async (file) => {
    if (file.entries ?? !mayBeEvidence(file.bytes)) return false;
    evidence ??= new (await import("./evidence")).EvidenceReader();
    return evidence.add(file);
  });
  const assemblies = findAssemblies(all);
  const assembled = new Set([...assemblies.values()].flat());
  const unpacked = all.filter((file) => !assembled.has(file));
  const sources = new Set(unpacked.filter(isModuleFile));
  const others = unpacked.filter((file) => !sources.has(file));
  const modules = await readModules([...sources], others);

  const inputs: RawInput[] = [];
  for (const file of others.filter((other) => !modules.used.has(other))) {
    inputs.push(...(await readOrSkip(file, sources.size > 0 || file.wasInArchive === true)));
  }
  inputs.push(...modules.inputs, ...(evidence?.inputs ?? []));
  for (const [folder, own] of assemblies) {
    const { readAssembly } = await import("./template/assembly");
    inputs.push(...(await readAssembly(folder, own)));
  }
  if (inputs.every((input) => input.skipped)) {
    throw named(
      files[0]?.name ?? "The upload",
      refusal(files.length > 0 ? "unrecognised" : "empty"),
    );
  }
  await readIdentityMaps(inputs);
  return withDistinctLabels(withoutSecrets(inputs));
}
