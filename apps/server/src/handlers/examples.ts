import { analysisOptionsSchema } from "@iam-radius/contract";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { found } from "../api-error";
import type { Handlers } from "../http/handler";
import { createReview } from "../reviews/create";
import type { Services } from "../services";

const manifestSchema = z.object({
  title: z.string(),
  description: z.string(),
  files: z.array(z.string()),
  options: analysisOptionsSchema.optional(),
});

async function readExamples({ packageRoot }: Services) {
  const root = join(packageRoot, "examples");
  const folders = (await readdir(root, { withFileTypes: true })).filter((entry) =>
    entry.isDirectory(),
  );
  return Promise.all(
    folders.map(async ({ name }) => {
      const manifest = await readFile(join(root, name, "example.json"), "utf8");
      return { name, folder: join(root, name), ...manifestSchema.parse(JSON.parse(manifest)) };
    }),
  );
}

export const exampleHandlers = {
  async listExamples({ services }) {
    return (await readExamples(services)).map(({ name, title, description }) => ({
      name,
      title,
      description,
    }));
  },

  async openExample(call) {
    const examples = await readExamples(call.services);
    const { folder, files, title, options } = found(
      examples.find(({ name }) => name === call.path.example),
      "example",
    );
    const read = async (name: string) => ({ name, bytes: await readFile(join(folder, name)) });
    return createReview(call, { title, options }, await Promise.all(files.map(read)));
  },
} satisfies Partial<Handlers>;
