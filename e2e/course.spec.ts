import { expect, test } from "@playwright/test";
import { button, consoleOf, editorOf, visit } from "./workbench.ts";

test("the first screen shows a chain and its timeline, and keeps the theme", async ({ page }) => {
  await visit(page, "/");
  await expect(editorOf(page)).toBeInViewport();
  await expect(page.getByRole("region", { name: "Timeline" })).toBeInViewport();
  await expect(consoleOf(page)).toContainText("500 ms slow-film: no answer in time");

  await button(page, "Switch to the dark theme").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("a lesson's examples are edited and run in place", async ({ page }) => {
  await visit(page, "/lessons/webclient-tour");
  const first = page.getByRole("region", { name: "One rating" });
  await first.scrollIntoViewIfNeeded();
  await expect(first).toContainText('"votes":1820');
  await first.getByLabel("Path").fill("/cinema/rating/silent-orbit");
  await expect(first).toContainText('"votes":940');

  const ghost = page.getByRole("region", { name: "A film that does not exist" });
  await expect(ghost).toContainText("Which status will your own caller get?");
  await button(ghost, "Run").click();
  await expect(consoleOf(ghost)).toContainText(/framework.*WebClientResponseException\$NotFound/s);

  await first.getByRole("link", { name: "Open in playground" }).click();
  await expect(page.getByRole("heading", { name: "Playground" })).toBeVisible();
  await expect(page.getByLabel("Path")).toHaveValue("/cinema/rating/silent-orbit");
});

test("a problem teaches on failure, and stays solved", async ({ page }) => {
  await visit(page, "/problems/bed-desk");
  const checks = page.getByRole("region", { name: "Checks" });
  const constant = `app.get("/desk/{ward}", () => "2 beds free in icu");`;
  await editorOf(page).fill(constant);
  await button(page, "Check my answer").click();
  await expect(checks).toContainText("0 of 4 passed");
  await expect(
    checks.getByText("The number must come from the ward service").first(),
  ).toBeVisible();
  await checks.getByText("Works for other wards").click();
  await button(checks, "Show its timeline").last().click();
  await expect(page.getByRole("region", { name: "Timeline" })).toContainText("maternity");

  await button(page, "Show hint 1 of 3").click();
  await button(page, "Show solution").click();
  await button(page, "Put the solution in the editor").click();
  await button(page, "Check my answer").click();
  await button(page, "Compare with the model solution").click();
  await expect(page.getByRole("region", { name: "Timeline" })).toContainText("Model solution");
  await button(page, "Undo").click();
  await expect(editorOf(page)).toHaveValue(constant);

  await page.reload();
  await expect(button(page, "Show hint 2 of 3")).toBeVisible();
  await page.getByRole("link", { name: "Course" }).click();
  await expect(page.getByRole("link", { name: "Bed Desk Solved" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Your progress" })).toContainText(
    /1 of \d+ problems/,
  );
});

test("a quiz is answered by keyboard, explains itself, and is kept", async ({ page }) => {
  await page.clock.install();
  await visit(page, "/lessons/webclient-tour/quiz");
  const question = (number: number) => page.getByRole("form", { name: `Question ${number}` });
  await expect(question(3)).toContainText("cancelled at 40 ms");

  await question(1).getByRole("radio", { name: "Two" }).press("Space");
  await page.keyboard.press("Enter");
  await expect(question(1)).toContainText("That is right.");
  await question(2).getByRole("radio", { name: "orbit, monsoon, done" }).press("Space");
  await page.keyboard.press("Enter");

  await page.reload();
  await expect(question(2)).toContainText("Not quite.");
  await expect(question(2)).toContainText("That is the order with block()");

  await button(page, "Time me").click();
  await page.clock.fastForward("03:01");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("1 of 5 right");
  await question(2).getByRole("link", { name: "Open it in the playground" }).click();
  await expect(consoleOf(page)).toHaveText("0 ms done120 ms monsoon200 ms orbit");
});

test("an unknown address says so", async ({ page }) => {
  await visit(page, "/lessons/nothing");
  await expect(page.getByRole("heading")).toHaveText("There is no such lesson");
});

test("no page is wider than a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, "/");
  const titles = {
    "/": /^Fluxlab/,
    "/course": /^The course/,
    "/lessons/webclient-tour": /^WebClient/,
    "/lessons/webclient-tour/quiz": /^Quiz/,
    "/problems/order-preview": /^TiffinBox/,
    "/playground": /^Playground/,
    "/problems": /^Problems/,
    "/cheat-sheet": /^Cheat sheet/,
    "/reference": /^Reference/,
    "/reference/Flux/flatMap": /^Flux/,
  };
  for (const [route, title] of Object.entries(titles)) {
    await page.goto(`./#${route}`);
    await expect(page).toHaveTitle(title);
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(360);
  }
});
