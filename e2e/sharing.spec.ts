import { expect, test } from "@playwright/test";
import { button, consoleOf, editorOf, visit } from "./workbench.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

test("a link carries a program, waits for Run, and leaves the visitor's draft alone", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "/playground/example/backoff");
  await editorOf(page).fill(`console.log("é ${MARKUP}");`);
  await button(page, "Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#\/shared\//);
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await editorOf(page).fill(`console.log("mine");`);

  await page.goto(link);
  await expect(page.getByText("came from a link")).toBeVisible();
  await expect(button(page, "Break the services 1")).toBeVisible();
  await editorOf(page).press("Space");
  await expect(page.getByText("Ready", { exact: true })).toBeVisible();
  await button(page, "Run").click();
  await expect(consoleOf(page)).toHaveText(`0 ms é ${MARKUP}`);
  await expect(page.locator("main img")).toHaveCount(0);

  await page.goto(link.slice(0, -3));
  await expect(page.getByText("This link is cut short")).toBeVisible();
  await page.goto("./#/playground/example/backoff");
  await expect(consoleOf(page)).toHaveText("0 ms mine");
});

test("work is exported, and imported into an empty browser", async ({ page }) => {
  await visit(page, "/playground");
  await editorOf(page).fill(`console.log("mine");`);
  await page.getByRole("link", { name: "Your work" }).click();
  const download = page.waitForEvent("download");
  await button(page, "Export to a file").click();
  const file = await (await download).path();
  await page.evaluate(() => localStorage.clear());
  await page.reload();

  const input = page.getByLabel("Import a file");
  const strange = JSON.stringify({
    format: "fluxlab-export",
    version: 1,
    records: { [MARKUP]: 1 },
  });
  await input.setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(strange) });
  await expect(page.getByRole("alert")).toContainText(`left out: ${MARKUP}`);
  await input.setInputFiles(file);
  await expect(page.getByText(/Imported [1-9]/)).toBeVisible();
  await page.getByRole("link", { name: "Playground" }).click();
  await expect(consoleOf(page)).toHaveText("0 ms mine");
});
