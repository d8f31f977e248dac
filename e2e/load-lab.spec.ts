import { expect, test } from "@playwright/test";
import { button, visit } from "./workbench.ts";

test("the server switch changes the run, and is saved", async ({ page }) => {
  await visit(page, "/playground/example/load");
  const panel = page.getByRole("region", { name: "Server and load" });
  await expect(panel).toContainText("1,000 of 1,000 users served · median 1.1 s");
  await panel.getByRole("combobox").selectOption("virtual-threads");
  await expect(panel).toContainText("median 500 ms");
  await page.reload();
  await expect(panel.getByRole("combobox")).toHaveValue("virtual-threads");
});

test("the load lab compares the servers, refuses too many users, and can be stopped", async ({
  page,
}) => {
  await visit(page, "/playground/example/load");
  await button(page, "Load lab").click();
  const lab = page.getByRole("dialog", { name: "Load lab" });
  const column = (name: string) => lab.getByRole("region", { name, exact: true });
  await expect(column("Spring MVC")).toContainText("up to 600 waiting");
  await expect(column("MVC on virtual threads")).toContainText("nobody waited");
  await expect(column("WebFlux")).toContainText("960 gave up");

  await lab.getByLabel("Users", { exact: true }).fill("10000");
  await lab.getByLabel("Path").fill("/rating");
  await button(lab, "Send the load").click();
  await button(lab, "Stop").click();
  await expect(lab.getByRole("progressbar")).toBeHidden();
  await expect(column("WebFlux")).toContainText("960 gave up");

  await button(lab, "Add a crowd").click();
  await button(lab, "Send the load").click();
  await expect(lab.getByRole("alert")).toContainText("this one has 10,100");

  await button(column("WebFlux"), "Show on the timeline").click();
  await expect(page.getByText("40 of 1,000 users served")).toBeVisible();
});
