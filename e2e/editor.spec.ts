import { expect, test, type Page } from "@playwright/test";
import { button, consoleOf, editorOf, holdMonacoBack, openFile } from "./workbench.ts";

test.slow();

const codeOf = (page: Page) => page.locator(".monaco-editor .view-lines");

/** Hovers again until the tip appears, because the language's tools load after the text. */
async function expectTip(page: Page, word: string, tip: string | RegExp) {
  await expect(async () => {
    await page.mouse.move(0, 0);
    await codeOf(page)
      .getByText(word)
      .last()
      .hover({ position: { x: 12, y: 8 }, force: true });
    await expect(page.locator(".monaco-hover:visible")).toContainText(tip, { timeout: 2000 });
  }).toPass({ timeout: 60_000 });
}

async function expectCompletion(page: Page, typed: string, offered: string) {
  await codeOf(page).click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(typed);
  await expect(page.locator(".suggest-widget")).toContainText(offered);
}

test("results do not wait for Monaco, which takes over in mid-word", async ({ page }) => {
  const release = await holdMonacoBack(page);
  await page.goto("./#/playground");
  await expect(consoleOf(page)).toContainText("Monsoon Express: 4.3 stars");
  await editorOf(page).fill(`console.log("befter");`);
  for (const _ of `ter");`) await page.keyboard.press("ArrowLeft");

  release();
  await expect(codeOf(page)).toBeVisible({ timeout: 60_000 });
  await page.keyboard.type("ore af");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(consoleOf(page)).toHaveText("0 ms before after");
  await expect(codeOf(page).locator(".view-line")).toHaveCount(1);

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(button(page, "Break the services")).toBeFocused();
});

test("TypeScript has type errors, docs and completion, and loads no Java", async ({ page }) => {
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.goto("./#/playground");
  await openFile(
    page,
    "nested.ts",
    `import { of } from "rxjs";
await Flux.from(of("a")).map((text) => Mono.just(text)).map((inner) => inner.
length
).blockLast();
Mono.
empty();
`,
  );
  await expect(page.locator(".squiggly-error")).toHaveCount(1, { timeout: 90_000 });
  await expectTip(page, "length", "Property 'length' does not exist on type 'Mono<string>'");
  await expectTip(page, "empty", /Mono.*complete/is);
  await expectCompletion(page, "Flux.range(1, 3).collectL", "collectList");
  expect(loaded.filter((url) => /java/i.test(url))).toEqual([]);
});

test("Java has syntax errors, docs and completion", async ({ page }) => {
  await page.goto("./#/playground");
  await openFile(page, "Broken.java", "int beds = ;\nMono.\nempty();\n@Service class Desk {}\n");
  await expect(page.locator(".squiggly-error")).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole("list", { name: "Errors and advice" })).toContainText("Line 1");
  await expectTip(page, "empty", /Mono.*complete/is);
  await expectTip(page, "Service", "business logic");
  await expectCompletion(page, 'WebClient.create("x").get().retr', "retrieve");
  await page.keyboard.press("Escape");
  await expectCompletion(page, "; @Kafka", "KafkaListener");
});
