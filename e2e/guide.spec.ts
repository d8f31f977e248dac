import { expect, test } from "@playwright/test";
import { button, consoleOf, editorOf, visit } from "./workbench.ts";

test("nothing of the other lessons is downloaded before a first result", async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => {
    if (response.url().endsWith(".js")) scripts.push(response.text().catch(() => ""));
  });
  // Without a frame for the sandbox there is never a result, so all that comes is what precedes one.
  await page.addInitScript(() =>
    Reflect.defineProperty(HTMLIFrameElement.prototype, "srcdoc", { set() {} }),
  );
  await visit(page, "/");
  await page.getByRole("link", { name: "Start the first lesson" }).click();
  await expect(page).toHaveTitle(/^WebClient in ten minutes/);
  await page.waitForLoadState("networkidle");
  const downloaded = (await Promise.all(scripts)).join();
  expect(downloaded.includes("WebClient in ten minutes")).toBe(true);
  expect(downloaded.includes("Nothing happens until you subscribe")).toBe(false);
});

test("the course goes on where the reader left off, and to the next lesson", async ({ page }) => {
  await visit(page, "/lessons/webclient-tour/send-data");
  await expect
    .poll(() => page.evaluate(() => localStorage["fluxlab/lastVisit"]))
    .toContain("send-data");
  await page.goto("./#/course");
  await page.getByRole("link", { name: "Continue: WebClient in ten minutes" }).click();
  await expect(page.getByRole("heading", { name: "Send data" })).toBeInViewport();

  await page.getByRole("link", { name: "Next lesson" }).click();
  await expect(page.getByText("Mono and Flux · Lesson 2")).toBeVisible();
  await page.getByRole("heading", { name: "Now you try" }).scrollIntoViewIfNeeded();
  await expect(page.getByRole("link", { name: "Previous lesson" })).toContainText("ten minutes");
});

test("problems are listed by topic, level and state", async ({ page }) => {
  await visit(page, "/problems");
  const listed = page.getByRole("main").getByRole("listitem");
  await page.getByLabel("Topic").selectOption("Start");
  await page.getByLabel("Level").selectOption("medium");
  await expect(listed).toHaveText([/Order Preview/]);
  await listed.getByRole("link").click();
  await button(page, "Show hint 1 of 3").click();

  await page.goBack();
  await expect(listed).toHaveText([/Order Preview.*Started/]);
  await page.getByLabel("State").selectOption("solved");
  await expect(page.getByText("No problem fits")).toBeVisible();
});

test("the exam keeps its answers, ends on time, and leaves the missed to take again", async ({
  page,
}) => {
  await page.clock.install();
  await visit(page, "/exam");
  await button(page, "Start the exam").click();
  const option = page.getByRole("form", { name: "Question 1", exact: true }).getByRole("radio");
  await option.first().check();
  await option.last().check();
  await page.reload();
  await expect(option.last()).toBeChecked();
  await expect(page.getByText("Right answer", { exact: true })).toHaveCount(0);

  await page.clock.fastForward("01:00:00");
  const result = page.getByRole("region", { name: "Result" });
  await expect(result.getByRole("heading")).toHaveText(/^[01] of \d+ right/);
  await expect(result.getByRole("listitem").nth(1)).toContainText(/Mono and Flux.*Read again/);
  await result.getByRole("link", { name: "Take the missed ones again" }).click();
  await expect(page.getByRole("form", { name: "Question 10" })).toBeVisible();
});

test("a missed question waits until it is answered rightly", async ({ page }) => {
  const answer = async (name: string) => {
    const question = page.getByRole("form", { name: "Question 1" });
    await question.getByRole("radio", { name }).check();
    await button(question, "Answer").click();
  };
  await visit(page, "/lessons/webclient-tour/quiz");
  await answer("Three");
  await page.goto("./#/missed");
  await expect(page.getByRole("form")).toHaveCount(1);
  await answer("Two");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("1 of 1 right");
  await page.reload();
  await expect(page.getByText("Nothing is waiting.")).toBeVisible();
});

test("the cheat sheet prints alone, and leads to examples that run", async ({ page }) => {
  await visit(page, "/cheat-sheet");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.emulateMedia({ media: "screen" });

  await page.getByRole("link", { name: "flatMap", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Flux.flatMap");
  await expect(page.getByRole("region", { name: "Timeline" })).toContainText("flatMap");
  await expect(consoleOf(page)).toHaveText("100 ms 100200 ms 200300 ms 300");
  await editorOf(page).fill((await editorOf(page).inputValue()).replace("flatMap", "concatMap"));
  await expect(consoleOf(page)).toHaveText("300 ms 300400 ms 100600 ms 200");
});

test("search takes a pasted log to its lesson, by keyboard", async ({ page }) => {
  await visit(page, "/course");
  await page.keyboard.press("ControlOrMeta+k");
  await expect(page.getByLabel("Search for")).toBeFocused();
  await page.keyboard.insertText(
    "2026-03-14T09:26:53.589Z ERROR 1 --- [parallel-2] c.acme.Billing : " +
      "reactor.core.Exceptions$RetryExhaustedException: Retries exhausted: 5/5\n" +
      "\tat reactor.core.Exceptions.retryExhausted(Exceptions.java:308)",
  );
  const first = page.getByRole("dialog").getByRole("link").first();
  await expect(first).toContainText("Retries exhausted");
  await page.keyboard.press("ArrowDown");
  await expect(first).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#\/lessons\/retries\//);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
