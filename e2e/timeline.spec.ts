import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { type SampleName, SAMPLES } from "../src/timeline/testing/samples.ts";
import { button, consoleOf, editorOf, openFile, visit } from "./workbench.ts";

const timelineOf = (page: Page) => page.getByRole("region", { name: "Timeline" });
const detailsOf = (page: Page) => page.getByRole("region", { name: "Details" });
const rulerOf = (page: Page) => page.getByRole("slider", { name: "Time", exact: true });
const drawn = (page: Page, text: string | RegExp) =>
  page.locator(".tl-sheet text").filter({ hasText: text });

async function show(page: Page, sample: SampleName): Promise<void> {
  if (page.url() === "about:blank") await visit(page, "/playground");
  // The line printed first tells this run's result from the one before.
  await editorOf(page).fill(`console.log("${sample}"); ${SAMPLES[sample]}`);
  await button(page, "Run").click();
  await expect(consoleOf(page)).toContainText(sample);
  await expect(page.locator(".results")).toHaveAttribute("aria-busy", "false");
}

/** Every drawn text that runs into another, or out of the picture that holds it. */
function misplacedLabels(timeline: Locator): Promise<string[]> {
  return timeline.evaluate((root) =>
    [...root.querySelectorAll<SVGSVGElement>(".tl-drawing")].flatMap((drawing) => {
      const origin = drawing.getBoundingClientRect().left;
      const edge = root.getBoundingClientRect().right;
      const labels = [...drawing.querySelectorAll("text")].map((text) => ({
        name: text.textContent,
        box: text.getBoundingClientRect(),
        least: origin + text.ownerSVGElement!.x.baseVal.value,
      }));
      return labels.flatMap(({ name, box, least }, index) => {
        const other = labels.slice(index + 1).find(({ box: second }) => {
          const across = Math.min(box.right, second.right) - Math.max(box.left, second.left);
          const down = Math.min(box.bottom, second.bottom) - Math.max(box.top, second.top);
          return across > 0.5 && down > 1;
        });
        if (other) return `${name} overlaps ${other.name}`;
        return box.left < least - 0.5 || box.right > edge + 0.5 ? `${name} is clipped` : [];
      });
    }),
  );
}

for (const width of [360, 1280, 1920]) {
  test(`no label overlaps or is clipped at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 1000 });
    const samples = [
      "timeoutAboveRetry",
      "shortBesideLong",
      "heldEventLoop",
      "lunchRush",
      "awkwardText",
    ] as const;
    for (const sample of samples) {
      await show(page, sample);
      for (const name of ["Requests", "Marbles", "Threads"]) {
        await page.getByRole("tab", { name }).click();
        await expect(page.locator(".tl-sheet text").first()).toBeVisible();
        expect(await misplacedLabels(timelineOf(page)), `${sample}, ${name}`).toEqual([]);
      }
    }
    await page.getByRole("tab", { name: "Marbles" }).click();
    await page.addStyleTag({ content: ".tl-drawing text { font-size: 30px }" });
    expect(await misplacedLabels(timelineOf(page)), "text that is too large is found").not.toEqual(
      [],
    );
  });
}

test("a selected request shows its messages and causes, and stays selected in another view", async ({
  page,
}) => {
  await show(page, "timeoutBelowRetry");
  await expect(drawn(page, "timeout 1 s, ran out")).toBeVisible();
  await drawn(page, /^cancelled/).click();
  await expect(detailsOf(page)).toContainText("GET http://cinego.test/ratings/slow-film");
  await detailsOf(page)
    .getByRole("button", { name: /timeout.* cancelled retryWhen/ })
    .click();
  await expect(detailsOf(page)).toContainText("line 4");
  await page.getByRole("tab", { name: "Marbles" }).click();
  await expect(page.locator('[data-emphasis="selected"]')).toHaveAttribute("data-shape", "cancel");
});

test("the keyboard steps and the mouse scrubs, and the console follows", async ({ page }) => {
  await show(page, "inTurn");
  const ruler = rulerOf(page);
  await ruler.press("Home");
  await ruler.press("ArrowRight");
  await expect(detailsOf(page)).toContainText("The request GET /users/1 began.");
  await ruler.press("ArrowRight");
  await expect(ruler).toHaveAttribute("aria-valuenow", "300");
  const lastLine = consoleOf(page).locator(".console-line").last();
  await expect(lastLine).toHaveAttribute("data-written", "false");

  const tick = (await page.locator(".tl-ruler text", { hasText: "500 ms" }).boundingBox())!;
  await page.mouse.move(tick.x - 100, tick.y + 4);
  await page.mouse.down();
  await page.mouse.move(tick.x + tick.width / 2, tick.y + 40, { steps: 3 });
  await page.mouse.up();
  await expect(ruler).toHaveAttribute("aria-valuenow", /^(49\d|50\d)$/);
  await ruler.press("End");
  await expect(lastLine).toHaveAttribute("data-written", "true");
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`it plays and pauses, with motion set to ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await show(page, "inTurn");
    await page.clock.pauseAt(Date.now() + 120_000);
    await button(page, "Play").click();
    await page.clock.runFor(400);
    const early = reducedMotion === "reduce" ? "0" : /^[1-9]\d$/;
    await expect(rulerOf(page)).toHaveAttribute("aria-valuenow", early);
    await page.clock.runFor(1500);
    await button(page, "Pause").click();
    await page.clock.runFor(3000);
    await expect(rulerOf(page)).toHaveAttribute("aria-valuenow", /^1\d\d$/);
  });
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 800 } });

  test("a pinch zooms and a drag pans", async ({ page }) => {
    await show(page, "shortBesideLong");
    await page.locator(".tl-sheet").scrollIntoViewIfNeeded();
    const y = (await page.locator(".tl-sheet").boundingBox())!.y + 34;
    const devtools = await page.context().newCDPSession(page);
    const swipe = async (...frames: number[][]) => {
      for (const [index, xs] of [...frames, []].entries()) {
        const type = index === 0 ? "touchStart" : xs.length > 0 ? "touchMove" : "touchEnd";
        const touchPoints = xs.map((x, id) => ({ x, y, id }));
        await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    };
    await swipe([160, 200], [130, 230], [90, 270]);
    const pan = page.getByRole("slider", { name: "Pan" });
    const before = Number(await pan.inputValue());
    await swipe([260], [200], [100]);
    await expect.poll(async () => Number(await pan.inputValue())).toBeGreaterThan(before);
  });
});

test("a thousand requests are one row, and only the visible ones are drawn when it unfolds", async ({
  page,
}) => {
  await show(page, "fullPool");
  await expect(drawn(page, "up to 500 at once")).toBeVisible();
  await page.getByRole("button", { name: /^Unfold/ }).click();
  await expect(button(page, "GET /users/1 · tiffinbox.test")).toBeVisible();
  expect(await page.locator(".tl-span").count()).toBeLessThan(40);
  await page
    .locator(".tl-scroller")
    .evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(button(page, "GET /users/1000 · tiffinbox.test")).toBeVisible();
});

test("a mark names its line, and a line lights its lane", async ({ page }) => {
  await page.goto("./#/playground");
  await page.locator(".monaco-editor").waitFor();
  await openFile(page, "simple.ts", SAMPLES.simple);
  await button(page, "Run").click();
  await drawn(page, /^40$/).click();
  await expect(detailsOf(page)).toContainText(/map emitted 40.*line 3/s);
  await page.locator(".view-line", { hasText: "filter" }).click();
  const name = (await drawn(page, "filter").boundingBox())!;
  await expect
    .poll(async () => {
      const lit = (await page.locator(".tl-lit").boundingBox())!;
      return lit.y < name.y && name.y < lit.y + lit.height;
    })
    .toBe(true);
});

test("a pinned run is compared in time, requests and result", async ({ page }) => {
  await show(page, "inTurn");
  await button(page, "Pin to compare").click();
  await show(page, "together");
  await expect(timelineOf(page)).toContainText("Time: 350 ms faster");
  await expect(drawn(page, "GET /users/1/points")).toHaveCount(2);
});

test("what did not happen is listed, and the table tells the run in words", async ({ page }) => {
  await show(page, "neverSubscribed");
  await button(page, "1 chain never subscribed").click();
  await expect(detailsOf(page)).toContainText("map was built, but never subscribed.");
  await page.getByRole("tab", { name: "Events" }).click();
  await expect(page.getByRole("row", { name: /Mono.zip completed empty/ })).toContainText("main");
  await show(page, "cut");
  await expect(timelineOf(page).getByRole("note")).toContainText("are left out");
});

test("the diagram is saved as an SVG that stands alone, and as a PNG", async ({ page }) => {
  await show(page, "awkwardText");
  const save = async (name: string) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, name).click(),
    ]);
    return readFile(await download.path());
  };
  const svg = (await save("Export SVG")).toString();
  expect(svg).toContain("&lt;b&gt;");
  expect(svg).not.toContain("var(");
  expect(svg).toMatch(/<text[^>]* fill="rgb/);
  const png = await save("Export PNG");
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  expect(png.readUInt32BE(16)).toBe(2 * Number(/ width="(\d+)"/.exec(svg)![1]));
});
