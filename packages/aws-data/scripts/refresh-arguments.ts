// Rebuilds ../data/arguments. Its arguments are files of `terraform providers schema -json`, the newest
// provider first: older ones add what has since been removed. CONTRIBUTING.md has the steps.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { keyOfType } from "../src/arguments";
import { cloudFormationTypes, providerTypes, type Field } from "./arguments/schemas";
import { sortType } from "./arguments/sort";
import { withPackages, writeShards } from "./sources";

const SPEC = "@aws-cdk/aws-service-spec";

function merged(newer: Field[], older: Field[]): Field[] {
  const byName = new Map(older.map((field) => [field.name, field]));
  for (const field of newer) {
    const old = byName.get(field.name);
    const fields = field.fields && merged(field.fields, old?.fields ?? []);
    const isOutput = field.isOutput && (old?.isOutput ?? true);
    const isComputed = field.isComputed || old?.isComputed === true;
    byName.set(field.name, { ...field, fields, isOutput, isComputed });
  }
  return [...byName.values()];
}

const schemaFiles = process.argv.slice(2);
if (schemaFiles.length === 0) throw new Error("Give at least one provider schema.");

withPackages([SPEC], (modules) => {
  const types = new Map(cloudFormationTypes(join(modules, SPEC, "db.json.gz")));
  for (const [type, fields] of schemaFiles.flatMap(providerTypes)) {
    types.set(type, merged(types.get(type) ?? fields, fields));
  }
  const sorted = Array.from(types, ([type, fields]): [string, unknown] => [
    keyOfType(type),
    sortType(type, fields),
  ]);
  writeShards("arguments", sorted.sort());
  const { version } = JSON.parse(readFileSync(join(modules, SPEC, "package.json"), "utf8")) as {
    version: string;
  };
  console.log(`${types.size} types, with ${SPEC} ${version}`);
});
