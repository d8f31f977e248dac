import AxeBuilder from "@axe-core/playwright";
import { expect, test, type Page } from "@playwright/test";
import link from "../src/progress/fixtures/link-1.json" with { type: "json" };
import { button, consoleOf, editorOf, holdMonacoBack, visit } from "./workbench.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

test.use({ reducedMotion: "reduce" });
test.slow();

/** Checks the page as it stands. Only colours differ between the themes. */
async function expectNoViolations(page: Page, state: string): Promise<void> {
  await expect(page.locator("[aria-busy=true], .loading")).toHaveCount(0);
  // The one frame is the hidden sandbox, which axe would wait for.
  const axe = () => new AxeBuilder({ page }).setLegacyMode().options({ iframes: false });
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await axe().withRules(["color-contrast", "link-in-text-block"]).analyze();
  await page.emulateMedia({ colorScheme: "light" });
  const light = await axe().withTags(WCAG_22_AA).analyze();

  const found = Object.entries({ light, dark }).flatMap(([theme, { violations }]) =>
    violations.map(
      ({ id, nodes }) => `${theme} ${id}: ${nodes[0].target} ${nodes[0].failureSummary}`,
    ),
  );
  expect.soft(found, state).toEqual([]);
}

test("pages that are mostly read", async ({ page }) => {
  await holdMonacoBack(page);
  const routes = ["/", "/course", "/problems", "/cheat-sheet", "/reference", "/reference/Retry"];
  const others = ["/exam", "/missed", "/saved", `/shared/${link.packed}`, "/shared/cut"];
  for (const route of [...routes, ...others]) {
    const title = await page.title();
    await page.goto(`./#${route}`);
    await expect(page).not.toHaveTitle(title);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expectNoViolations(page, route.slice(0, 20));
  }
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("dialog").locator("input, textarea").fill("retry");
  await expect(page.getByRole("dialog")).toContainText("retryWhen");
  await expectNoViolations(page, "search");
});

test("a lesson, a quiz and a problem, on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, "/lessons/webclient-tour");
  await page.locator(".workbench").first().scrollIntoViewIfNeeded();
  await expect(page.getByRole("region", { name: "Timeline" }).first()).toBeVisible();
  await expectNoViolations(page, "lesson");

  await page.goto("./#/lessons/webclient-tour/quiz");
  await page.getByRole("radio", { name: "orbit, monsoon, done" }).check();
  await page.keyboard.press("Enter");
  await expectNoViolations(page, "quiz");

  await page.goto("./#/problems/bed-desk");
  await button(page, "Check my answer").click();
  await expect(page.getByText("of 4 passed")).toBeVisible();
  await button(page, "Show solution").click();
  await button(page, "Load lab").click();
  await expectNoViolations(page, "problem");
});

test("the playground, with its panels, its views and the full editor", async ({ page }) => {
  const releaseMonaco = await holdMonacoBack(page);
  await page.goto("./#/playground");
  await expect(consoleOf(page)).toContainText("stars");
  await button(page, "Break the services").click();
  await button(page, "Pin to compare").click();
  await page.getByRole("slider", { name: "Time", exact: true }).press("Home");
  await expectNoViolations(page, "faults, a pinned run and a cursor");

  await button(page, "Stop comparing").click();
  await button(page, "Share").click();
  await page.getByRole("tab", { name: "Events" }).click();
  await expectNoViolations(page, "a link and the table");

  await page.getByRole("tab").first().click();
  await editorOf(page).fill(`const broken = "text" + ; // a comment`);
  await expect(page.getByText("Does not compile")).toBeVisible();
  releaseMonaco();
  await expect(page.locator(".monaco-editor .view-lines")).toContainText("broken");
  await expectNoViolations(page, "an outdated result");
});
