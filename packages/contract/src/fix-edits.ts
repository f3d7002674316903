import type { CodeEdit, Fix } from "./report/finding";

/** The edits of a fix's form that needs no command, if it has such a form. Only that can be previewed. */
export function editsOf({
  steps,
  alternative,
  gap,
}: Fix): { edit: CodeEdit; hcl?: string }[] | undefined {
  // An unproven fix leaves a part to its reader.
  if (gap === "unproven") return undefined;
  const form = [steps, alternative?.steps ?? []].find(
    (each) => each.some(({ edit }) => edit) && !each.some(({ shell }) => shell),
  );
  return form?.flatMap(({ edit, hcl }) => (edit ? [{ edit, hcl }] : []));
}
