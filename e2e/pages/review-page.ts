import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { type Files, pick } from "./pick";

/** A list, a table and the graph keep their last answer on the page until the next one is there. */
const FRESH = '[aria-busy="false"]';

export class ReviewPage {
  readonly notices: Locator;
  readonly verdict: Locator;
  readonly list: Locator;
  readonly graph: Locator;
  /** The drawing alone. `graph` also holds the toolbar and the timeline, which load apart from it. */
  readonly canvas: Locator;
  readonly timeline: Locator;
  readonly inspector: Locator;
  readonly dialog: Locator;
  readonly nodes: Locator;
  readonly rows: Locator;
  readonly files: Locator;

  constructor(readonly page: Page) {
    this.notices = page.getByRole("region", { name: "Notices" });
    this.verdict = page.getByRole("region", { name: "Verdict" });
    this.list = page.getByRole("navigation", { name: "Findings, changes and principals" });
    this.graph = page.getByRole("region", { name: "Blast radius" });
    this.canvas = this.graph.locator(FRESH).locator(".react-flow");
    this.timeline = page.getByRole("group", { name: "Timeline" });
    this.inspector = page.getByLabel("Inspector", { exact: true });
    this.dialog = page.getByRole("dialog");
    this.nodes = this.graph.locator(FRESH).locator(".react-flow__node > div");
    this.files = this.list.getByRole("list", { name: "Files", exact: true }).getByRole("listitem");
    this.rows = this.list.locator(FRESH).getByRole("listitem");
  }

  button(name: string | RegExp, within: Locator | Page = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  node(title: string) {
    return this.nodes.filter({ has: this.page.getByText(title, { exact: true }) });
  }

  /** An edge's label, which reads "Lost: billing holds shared-logs". */
  edge(name: string | RegExp) {
    return this.graph.locator(FRESH).getByRole("button", { name });
  }

  row(name: string | RegExp) {
    return this.rows.getByRole("button", { name });
  }

  /** A list that is still loading lacks every row, so it is waited for. */
  async expectNoRow(name: string | RegExp) {
    await expect(this.list.locator(FRESH)).toBeAttached();
    await expect(this.row(name)).toHaveCount(0);
  }

  /** The title of a page that has no review to show. */
  notice(title: string) {
    return this.page.getByRole("heading", { name: title, exact: true });
  }

  async openTab(name: string) {
    const tab = this.list.locator("[aria-pressed]", { hasText: name });
    await tab.click();
    await expect(tab).toHaveAttribute("aria-pressed", "true");
  }

  async choose(menu: string | RegExp, item: string) {
    await this.button(menu).click();
    await this.page.getByRole("menu").getByText(item, { exact: true }).click();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async copyLink() {
    await this.button("Share").click();
    await expect(this.dialog).toContainText("link copied");
    const link = await this.clipboard();
    await this.button("Close", this.dialog).click();
    return link;
  }

  async createLink(label: string, access: "Comment and approve" | "View only") {
    await this.button("Share").click();
    await this.dialog.getByLabel("For", { exact: true }).fill(label);
    await this.dialog.getByRole("combobox", { name: "Access" }).selectOption({ label: access });
    await this.button("Create link").click();
    await expect(this.dialog.getByRole("listitem").filter({ hasText: label })).toBeVisible();
    const link = await this.dialog.getByRole("textbox", { name: "Link", exact: true }).inputValue();
    await this.button("Close", this.dialog).click();
    return link;
  }

  async revokeLink(label: string) {
    await this.button("Share").click();
    const row = this.dialog.getByRole("listitem").filter({ hasText: label });
    await this.button("Revoke", row).click();
    await expect(row).toContainText("Revoked");
    await this.button("Close", this.dialog).click();
  }

  async comment(name: string, text: string) {
    await this.button(/^Comment on/, this.inspector).click();
    await this.inspector.getByRole("textbox", { name: /^Comment on/ }).fill(text);
    await this.inspector.getByLabel("Your name").fill(name);
    await this.button("Comment", this.inspector).click();
    await expect(this.button(/^Comment on/, this.inspector)).toBeVisible();
    await expect(this.inspector).toContainText(text);
  }

  /** Someone who is signed in gives no name. */
  async decide(decision: "Approve" | "Request changes", name?: string) {
    await this.button(decision).click();
    if (name) await this.dialog.getByLabel("Your name").fill(name);
    await this.button(decision, this.dialog).click();
    await expect(this.dialog).toBeHidden();
  }

  async uploadRevision(...files: Files) {
    await this.choose(/^Revision \d/, "Upload a new plan");
    await pick(this.button("Choose files", this.dialog), files);
    await expect(this.dialog).toBeHidden();
  }

  async addFiles(...files: Files) {
    await this.button("Files").click();
    await pick(this.button("Choose files", this.dialog), files);
    await expect(this.dialog).toBeHidden();
  }

  async showRevision(number: number) {
    await this.button(/^Revision \d/).click();
    await this.page.getByRole("menuitemcheckbox", { name: `Revision ${number}` }).click();
    await expect(this.notices).toContainText("There is a newer revision");
  }

  async download(start: () => Promise<unknown>) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    const bytes = await readFile(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }
}
