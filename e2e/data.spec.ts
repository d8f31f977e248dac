import { expect, test } from "@playwright/test";
import { editorOf, visit } from "./workbench.ts";

test("a program's tests are listed, and a mended one passes", async ({ page }) => {
  await visit(page, "/playground/example/tests");
  const tests = page.getByRole("region", { name: "Tests", exact: true });
  await expect(tests).toContainText("2 passed, 1 failed");
  await expect(tests).toContainText("expected: onComplete(); actual: onNext(3)");

  const source = await editorOf(page).inputValue();
  await editorOf(page).fill(source.replace("expectNext(1, 2)", "expectNext(1, 2, 3)"));
  await expect(tests).toContainText("3 passed");
});

test("Redis can be taken down, and the timeline shows it", async ({ page }) => {
  await visit(page, "/playground/example/cache-aside");
  const timeline = page.locator(".results-timeline");
  await expect(timeline).toContainText("miss in 1 ms");
  await page.getByRole("button", { name: "Break the services" }).click();
  await page.getByRole("group", { name: "Redis" }).getByLabel("Down").check();
  await expect(timeline).toContainText("RedisConnectionFailure");
});
