import { expect, test } from "./fixtures";
import { TEAM_SERVER } from "./support/servers";

test.use({ baseURL: TEAM_SERVER.url });

test("an upload needs the team's token, and a link's holder needs only the link", async ({
  home,
  page,
  visit,
  watchdog,
}) => {
  watchdog.expectFailedRequests(401);
  await page.getByLabel("Your name").fill("Noor");
  await page.getByLabel("The team’s token").fill("a guess");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(home.error).toContainText("token");
  await expect(page.getByRole("button", { name: "Choose files" })).toBeHidden();

  await page.getByLabel("The team’s token").fill(TEAM_SERVER.token);
  await page.getByRole("button", { name: "Sign in" }).click();
  const review = await home.openExample("Flapping role");
  await review.button("Approve").click();
  await review.button("Approve", review.dialog).click();
  await expect(review.notices).toContainText("Approved by Noor");

  const guest = await visit(await review.copyLink());
  await expect(guest.verdict).toContainText("Unsafe");
});
