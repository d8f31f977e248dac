import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import { type Bench, type Figure, median, sample } from "../bench.ts";
import { PAUSE_MILLIS } from "../playground.ts";

const LANGUAGES = ["TypeScript", "Java"];

/** Grades each problem's solution. The editor is held back, as its start keeps a core busy. */
export default async function grading(bench: Bench): Promise<Figure[]> {
  const page = await bench.newPage();
  await page.route(/\/monaco[^/]*\.js$/i, () => {});
  await page.goto(`${await bench.address()}#/problems`);
  await page.locator(".practice a").first().waitFor();
  const addresses = await page
    .locator(".practice a")
    .evaluateAll((links: HTMLAnchorElement[]) => links.map(({ href }) => href));

  const figures: Figure[] = [];
  for (const language of LANGUAGES) {
    await press(page, language);
    const times: { name: string; millis: number }[] = [];
    for (const address of addresses) {
      await openSolution(page, address);
      const millis = median(await sample(3, () => timeGrading(page)));
      times.push({ name: address.split("/").at(-1)!, millis });
    }
    const goal = { atMost: 150 };
    const slowest = times.reduce((a, b) => (b.millis > a.millis ? b : a));
    const within = times.filter(({ millis }) => millis <= goal.atMost);
    figures.push(
      {
        name: `Grading ${language}, median problem`,
        value: median(times.map(({ millis }) => millis)),
        unit: "ms",
        goal,
      },
      {
        name: `Grading ${language}, slowest (${slowest.name})`,
        value: slowest.millis,
        unit: "ms",
        goal,
      },
      {
        name: `Grading ${language}, within the goal`,
        value: within.length,
        unit: `of ${times.length}`,
      },
      ...times
        .filter((time) => time !== slowest && !within.includes(time))
        .map(({ name, millis }) => ({
          name: `  also over it: ${name}`,
          value: millis,
          unit: "ms",
        })),
    );
  }
  return figures;
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

async function openSolution(page: Page, address: string): Promise<void> {
  // A solution that was shown before would be open already.
  await page.goto(address.replace(/#.*/, "#/problems"));
  await page.locator(".practice").waitFor();
  await page.evaluate(() => localStorage.clear());
  await page.goto(address);
  await press(page, "Show solution");
  await press(page, "Put the solution in the editor");
  await page.waitForTimeout(PAUSE_MILLIS);
  await page.locator('.results[aria-busy="false"]').waitFor();
}

/** Milliseconds from a click on the button until the verdicts are in the DOM, and laid out. */
async function timeGrading(page: Page): Promise<number> {
  await page.waitForTimeout(PAUSE_MILLIS);
  const millis = await page.getByRole("button", { name: "Check my answer" }).evaluate(
    (button: HTMLElement) =>
      new Promise<number>((resolve) => {
        const checks = document.querySelector(".checks")!;
        const observer = new MutationObserver(() => {
          if (checks.ariaBusy === "true") return;
          observer.disconnect();
          checks.getBoundingClientRect();
          resolve(performance.now() - start);
        });
        observer.observe(checks, { attributeFilter: ["aria-busy"] });
        const start = performance.now();
        button.click();
      }),
  );
  assert.match(await page.locator(".checks").innerText(), /passes every check/, page.url());
  return millis;
}
