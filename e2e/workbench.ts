import { expect, type Locator, type Page } from "@playwright/test";

export const consoleOf = (scope: Page | Locator) => scope.getByRole("log", { name: "Console" });
export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole("button", { name, exact: true });

/** Holds Monaco's download back, which leaves the plain editor, until the result is called. */
export async function holdMonacoBack(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\/monaco[^/]*\.js$/i, (route) => released.then(() => route.continue()));
  return release;
}

/** The plain editor's text area. */
export const editorOf = (scope: Page | Locator) => scope.getByRole("textbox", { name: "Program" });

export async function openFile(page: Page, name: string, text: string): Promise<void> {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Open file").setInputFiles(file);
}

/** Opens a page with the plain editor, which is quicker to load and simpler to fill. */
export async function visit(page: Page, route: string): Promise<void> {
  await holdMonacoBack(page);
  await page.goto(`./#${route}`);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
}
