import { readFileSync } from "node:fs";
import { expect, recording, test } from "./fixtures";
import { pick } from "./pages/pick";

const TEMPLATE = recording("cfn-cycle-inline-policy/template.yaml");
const yamlFile = (name: string, text: string) => ({
  name,
  mimeType: "text/yaml",
  buffer: Buffer.from(text),
});

test("a template's cycle is drawn, and its repair has none", async ({ upload }) => {
  const review = await upload(TEMPLATE);
  await expect(review.row(/Circular dependency/)).toBeVisible();
  await expect(review.edge(/line \d+: .* waits for/).first()).toBeVisible();

  await review.button("View diff").click();
  await expect(review.dialog).toContainText(/\+\s+Type: AWS::IAM::Policy/);
  await review.button("Close").click();

  const repaired = await review.download(() => review.button("Download the repaired file").click());
  expect(repaired.name).toBe("template.yaml");
  await review.uploadRevision(yamlFile(repaired.name, repaired.text));
  await expect(review.notices).toContainText("Fixed: Circular dependency");
});

test("someone without the file is asked for it, and only the right one is patched", async ({
  upload,
  visit,
}) => {
  const own = yamlFile("template.yaml", `# Our own copy\n${readFileSync(TEMPLATE, "utf8")}`);
  const other = await visit(await (await upload(own)).copyLink());
  await pick(other.button("Choose the file"), [TEMPLATE]);
  await expect(other.inspector.getByRole("alert")).toContainText(
    "is not the template.yaml that was analysed",
  );

  await pick(other.button("Choose the file"), [own]);
  await expect(other.button("Download the repaired file")).toBeVisible();
});
