import { expect, test } from "@playwright/test";
import { button, consoleOf, editorOf, openFile, visit } from "./workbench.ts";

const RATING = `WebClient.create("http://cinego.test").get().uri("/ratings/monsoon-express")
  .retrieve().bodyToMono(Rating)`;

test.beforeEach(({ page }) => visit(page, "/playground"));

test("a file opens and runs, and what it prints stays text", async ({ page }) => {
  await openFile(page, "MINE.TS", `\uFEFFconsole.log("<b>hi</b>");\r\nconsole.log(6 * 7);\r\n`);
  await page.getByRole("button", { name: "Run" }).click();
  await expect(consoleOf(page)).toHaveText("0 ms <b>hi</b>0 ms 42");

  await openFile(page, "notes.txt", "hello");
  await expect(page.getByRole("alert")).toContainText("must end in .ts, .js or .java");
  await expect(editorOf(page)).toHaveValue(/6 \* 7/);
});

test("the result follows edits, and errors and advice name their line", async ({ page }) => {
  const remarks = page.getByRole("list", { name: "Errors and advice" });
  await editorOf(page).fill(`console.log("a");\nconst = 1;`);
  await expect(remarks).toContainText("Line 2");
  await expect(page.locator(".code-line-error")).toHaveText("const = 1;");

  await editorOf(page).fill(`${RATING};`);
  await expect(remarks).toContainText("Coach");
  await remarks.getByRole("link", { name: "Lesson 3: A chain that nobody subscribes to" }).click();
  await expect(
    page.getByRole("heading", { name: "A chain that nobody subscribes to" }),
  ).toBeInViewport();
});

test("an edit runs at once, but more typing and errors wait for a pause", async ({ page }) => {
  await expect(page.getByText(/^Finished at/)).toBeVisible();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await editorOf(page).fill(`console.log("first");`);
  await expect(consoleOf(page)).toHaveText("0 ms first");

  await editorOf(page).fill(`console.log("second");`);
  await page.clock.runFor(200);
  await expect(consoleOf(page)).toHaveText("0 ms first");
  await page.clock.runFor(100);
  await expect(consoleOf(page)).toHaveText("0 ms second");

  await editorOf(page).fill(`console.log("third"`);
  // The mark of a run in progress goes when the run has ended.
  const stored = () => page.evaluate(() => Object.keys(localStorage).join());
  await expect.poll(stored).not.toContain("running");
  await expect(consoleOf(page)).toHaveText("0 ms second");
  await page.clock.runFor(300);
  await expect(page.getByText("Does not compile")).toBeVisible();
});

test("a flood is shown a page at a time, and an endless loop costs nothing", async ({ page }) => {
  await editorOf(page).fill("for (let n = 1; n <= 5000; n++) console.log(`line ${n}`);");
  await expect(consoleOf(page).locator("pre")).toHaveCount(500);
  await button(page, "Last").click();
  await expect(consoleOf(page)).toContainText("line 5000");

  await editorOf(page).fill("while (true) {}");
  await expect(page.getByText("Stopped by a limit")).toBeVisible();
  await editorOf(page).fill(`console.log("alive");`);
  await expect(consoleOf(page)).toHaveText("0 ms alive");
});

test("each example keeps its own draft", async ({ page }) => {
  await editorOf(page).fill(`console.log("mine");`);
  await page.getByLabel("Example").selectOption("One Mono, two bookings");
  await expect(page.getByRole("region", { name: "Saved by the services" })).toContainText(
    "2 × booking",
  );
  await page.getByLabel("Example").selectOption("My program");
  await expect(consoleOf(page)).toHaveText("0 ms mine");
});

test("a slider changes the run, a pinned run stays, and the fault is kept", async ({ page }) => {
  await editorOf(page).fill(`${RATING}.subscribe((rating) => console.log(rating.votes));`);
  await expect(consoleOf(page)).toHaveText("120 ms 1820");
  await button(page, "Pin to compare").click();

  await button(page, "Break the services").click();
  await expect(page.getByRole("figure")).toContainText('200 {"movie":"Monsoon Express"');
  await page.getByRole("slider", { name: "Latency" }).fill("700");
  await expect(consoleOf(page)).toHaveText("700 ms 1820");
  await expect(page.getByRole("region", { name: "Timeline" })).toContainText(/Pinned.*120/s);

  await page.reload();
  await expect(consoleOf(page)).toHaveText("700 ms 1820");
});

test("the request panel calls the learner's endpoint", async ({ page }) => {
  await openFile(
    page,
    "Hello.java",
    `@RestController class Hello {
      @PostMapping("/hello") String hello(@RequestHeader("X-Name") String name, @RequestBody String body) {
        return body + " " + name;
      }
    }`,
  );
  const panel = page.getByRole("region", { name: "Call your app" });
  await expect(button(page, "Java")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Call your app").click();
  await panel.getByLabel("Method").selectOption("POST");
  await panel.getByLabel("Path").fill("/hello");
  await panel.getByRole("button", { name: "More" }).click();
  await panel
    .getByRole("textbox", { name: "Headers" })
    .fill("X-Name: Asha\nContent-Type: text/plain");
  await panel.getByRole("textbox", { name: "Body" }).fill("Namaste");
  await expect(panel.getByRole("status")).toContainText("Namaste Asha");
});

test("Java has its own draft and properties, is remembered, and downloads", async ({ page }) => {
  await editorOf(page).fill(`console.log(7 / 2);`);
  await button(page, "Java").click();
  await editorOf(page).fill(`@Component class Greeter {
    Greeter(@Value("\${name:nobody}") String name) { System.out.println(name + 7 / 2); }
  }`);
  await button(page, "Properties").click();
  await page.getByLabel("application.properties").fill("name=Asha");
  await page.reload();
  await expect(consoleOf(page)).toContainText("Asha3");

  const download = page.waitForEvent("download");
  await button(page, "Download as a Maven project").click();
  expect((await download).suggestedFilename()).toMatch(/\.zip$/);

  await button(page, "TypeScript").click();
  await expect(consoleOf(page)).toHaveText("0 ms 3.5");
});
