import { expect, type Page, test } from "@playwright/test";
import { button, consoleOf, visit } from "./workbench.ts";

const partitionsOf = (page: Page) => page.getByRole("region", { name: "Partitions" });
const recordsIn = (page: Page, partition: string) =>
  partitionsOf(page).getByRole("list", { name: partition, exact: true }).getByRole("button");

test("the logs follow the cursor, and a dead letter shows its path", async ({ page }) => {
  await visit(page, "/playground/example/dead-letters");
  await expect(partitionsOf(page)).toContainText("lag 0");
  await recordsIn(page, "orders-dlt-0").click();
  await expect(page.getByRole("region", { name: "Details" })).toContainText(
    "given to the recoverer",
  );
  await expect(partitionsOf(page).getByRole("button", { pressed: true })).toHaveCount(2);

  await page.getByRole("slider", { name: "Time", exact: true }).press("Home");
  await expect(recordsIn(page, "orders-0")).toHaveCount(0);
});

test("the fault panel makes a duplicate, and takes it back", async ({ page }) => {
  await visit(page, "/playground/example/lost-ack");
  await expect(recordsIn(page, "orders-0")).toHaveCount(4);
  await page.getByRole("button", { name: "Break the services" }).click();
  await button(page, "Back to normal").click();
  await expect(recordsIn(page, "orders-0")).toHaveCount(3);

  await page.getByLabel("Lose the write of").fill("1");
  await expect(recordsIn(page, "orders-0")).toHaveCount(2);
  await expect(consoleOf(page)).not.toContainText("Dal");
});
