import type { Locator, Page } from "@playwright/test";
import { type Files, pick } from "./pick";
import { ReviewPage } from "./review-page";

export class HomePage {
  readonly error: Locator;

  constructor(readonly page: Page) {
    this.error = page.getByRole("alert");
  }

  upload(files: Files) {
    return pick(this.page.getByRole("button", { name: "Choose files" }), files);
  }

  async paste(text: string) {
    await this.page.getByRole("button", { name: "Paste text" }).click();
    await this.page.getByRole("dialog").getByRole("textbox").fill(text);
    await this.page.getByRole("button", { name: "Analyse" }).click();
  }

  async openExample(title: string) {
    await this.page.getByRole("button", { name: title }).click();
    return this.openedReview();
  }

  async openedReview() {
    const review = new ReviewPage(this.page);
    await review.verdict.waitFor({ timeout: 60_000 });
    return review;
  }
}
