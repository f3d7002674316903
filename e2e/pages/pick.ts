import type { Locator } from "@playwright/test";

export type Files = string[] | { name: string; mimeType: string; buffer: Buffer }[];

/** Presses a button that opens the system's file chooser, and chooses. */
export async function pick(button: Locator, files: Files) {
  const [chooser] = await Promise.all([button.page().waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles(files);
}
