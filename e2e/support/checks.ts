import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

export const PHONE = { width: 390, height: 844 };

export async function expectNoViolation(page: Page) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

export async function expectNoSidewaysScroll(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

export async function tabTo(target: Locator) {
  await target.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`The Tab key never reaches ${target}`);
}

/** The smallest text on the page, in pixels as it is drawn. */
export function smallestText(page: Page): Promise<number> {
  return page.evaluate(() => {
    const hasText = (element: Element) =>
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== "");
    const sizes = [...document.body.querySelectorAll("*")]
      .filter(
        (element) =>
          element instanceof HTMLElement && hasText(element) && element.checkVisibility(),
      )
      .map((element) => {
        const viewport = element.closest(".react-flow__viewport");
        const zoom = viewport ? new DOMMatrix(getComputedStyle(viewport).transform).a : 1;
        return parseFloat(getComputedStyle(element).fontSize) * zoom;
      });
    return Math.min(...sizes);
  });
}
