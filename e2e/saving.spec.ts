import { expect, test } from "@playwright/test";
import { button, consoleOf, editorOf, visit } from "./workbench.ts";

const MINE = `console.log("mine");`;

test("a reset can be undone, at once or after a reload", async ({ page }) => {
  await visit(page, "/playground");
  await editorOf(page).fill(MINE);
  await button(page, "Reset").click();
  await expect(editorOf(page)).toHaveValue(/starsOf/);
  await button(page, "Undo").click();
  await expect(editorOf(page)).toHaveValue(MINE);

  await button(page, "Reset").click();
  await page.reload();
  await button(page, "History").click();
  await page.getByText("Before a reset").click();
  await button(page, "Restore this version").click();
  await expect(consoleOf(page)).toHaveText("0 ms mine");
});

test("two tabs keep both versions of one draft", async ({ page, context }) => {
  await visit(page, "/playground");
  await editorOf(page).fill(MINE);
  const other = await context.newPage();
  await visit(other, "/playground");
  await editorOf(other).fill(`console.log("theirs");`);

  await expect(page.getByRole("alert")).toHaveText([/Another tab/]);
  await expect(editorOf(page)).toHaveValue(MINE);
  await button(page, "Keep this one").click();
  await expect(other.getByRole("alert")).toHaveText([/Another tab/]);
  await expect(editorOf(other)).toHaveValue(/theirs/);
});

test("a draft that was running when its tab died waits for Run", async ({ page, context }) => {
  await visit(page, "/playground");
  await expect(consoleOf(page)).toContainText("stars");
  await editorOf(page).fill(MINE);
  await expect(consoleOf(page)).toHaveText("0 ms mine");

  // A crash leaves storage as it is in the middle of a run.
  const duringRun = await button(page, "Run").evaluate((run: HTMLElement) => {
    run.click();
    return { ...localStorage };
  });
  await page.close();
  const reopened = await context.newPage();
  await reopened.addInitScript((items) => {
    if (window === top) Object.assign(localStorage, items);
  }, duringRun);

  await visit(reopened, "/playground");
  await expect(reopened.getByRole("alert")).toContainText("has not been started again");
  await editorOf(reopened).fill(`console.log("mended");`);
  await expect(reopened.getByText("Ready")).toBeVisible();
  await reopened.keyboard.press("ControlOrMeta+Enter");
  await expect(consoleOf(reopened)).toHaveText("0 ms mended");
  await expect(reopened.getByRole("alert")).toBeHidden();
});

test("a damaged draft is reported and kept, and the app works", async ({ page }) => {
  await visit(page, "/course");
  await page.evaluate(() => localStorage.setItem("fluxlab/draft/playground/typescript", "{oops"));
  await page.getByRole("link", { name: "Playground" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await editorOf(page).fill(MINE);

  await page.reload();
  await expect(consoleOf(page)).toHaveText("0 ms mine");
  const download = page.waitForEvent("download");
  await button(page, "Download it").click();
  expect(String(await (await (await download).createReadStream()).toArray())).toContain("{oops");
});
