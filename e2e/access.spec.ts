import { expect, test, type Locator, type Page } from "@playwright/test";
import { button, consoleOf, editorOf, visit } from "./workbench.ts";

const MOST_TABS = 200;

async function pressByKeyboard(control: Locator): Promise<void> {
  const { keyboard } = control.page();
  const target = await control.elementHandle();
  const hasFocus = () => target!.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++) {
    const isBehind = await target!.evaluate(
      (element) =>
        document.activeElement!.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING,
    );
    await keyboard.press(isBehind ? "Shift+Tab" : "Tab");
  }
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport();
  await keyboard.press((await control.getAttribute("href")) ? "Enter" : "Space");
}

async function pressByFinger(control: Locator): Promise<void> {
  await control.tap();
  expect(await control.page().evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

async function finishLessonQuizAndProblem(page: Page, press: (control: Locator) => Promise<void>) {
  await visit(page, "/lessons/webclient-tour");
  const ghost = page.getByRole("region", { name: "A film that does not exist" });
  await press(button(ghost, "Run"));
  await expect(consoleOf(ghost)).toContainText("NotFound");
  await press(page.locator('main a[href$="/quiz"]').first());

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Quiz");
  for (const question of await page.getByRole("form").all()) {
    await press(question.getByRole("radio").first());
    await press(button(question, "Answer"));
  }
  await expect(page.getByRole("region", { name: "Result" })).toContainText("of 5 right");

  await press(page.getByRole("link", { name: "Back to the course" }));
  await press(page.getByRole("link", { name: "Bed Desk" }).first());
  await press(button(page, "Show solution"));
  await press(button(page, "Put the solution in the editor"));
  await press(editorOf(page));
  await press(button(page, "Check my answer"));
  await expect(page.getByText("Solved", { exact: true })).toBeVisible();
}

test("a lesson, its quiz and a problem are finished by keyboard alone", ({ page }) =>
  finishLessonQuizAndProblem(page, pressByKeyboard));

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a lesson, its quiz and a problem are finished by touch", ({ page }) =>
    finishLessonQuizAndProblem(page, pressByFinger));
});

test("on a laptop, a problem shows its code and its timeline together", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 700 });
  await visit(page, "/problems/night-admissions");
  await expect(page.locator(".tl-ruler")).toBeInViewport({ ratio: 1 });
  const top = async () => (await page.locator(".results").boundingBox())!.y;
  const before = await top();
  await page.getByRole("separator", { name: "Height of the code" }).press("ArrowDown");
  expect(await top()).toBeGreaterThan(before + 20);
});

test("panes resize, and text and diagrams grow together", async ({ page }) => {
  await visit(page, "/playground");
  const boxOf = async (selector: string) => (await page.locator(selector).boundingBox())!;
  const splitter = page.getByRole("separator", { name: "Width of the code" });
  await splitter.hover();
  await page.mouse.down();
  await page.mouse.move(400, 300);
  await page.mouse.up();
  expect((await boxOf(".results")).x).toBeCloseTo(400, -1);
  await splitter.press("ArrowRight");
  expect((await boxOf(".results")).x).toBeCloseTo(463, -1);

  const ruler = await boxOf(".tl-ruler > svg");
  await button(page, "Text size: 100%").click();
  await button(page, "Text size: 125%").click();
  await page.reload();
  await expect(editorOf(page)).toHaveCSS("font-size", "19.5px");
  const larger = await boxOf(".tl-ruler > svg");
  expect(larger.height).toBeCloseTo(1.5 * ruler.height, 0);
  expect(larger.x + larger.width).toBeLessThan(page.viewportSize()!.width);
});
