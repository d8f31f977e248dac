import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import { type Bench, type Figure, median, sample } from "../bench.ts";

const stackTrace = (frames: number): string =>
  "reactor.core.Exceptions$RetryExhaustedException: Retries exhausted: 3/3" +
  Array.from({ length: frames }, (_, n) => ` at com.shop.Step${n}.run(Step${n}.java:${n})`).join(
    "",
  );

const QUERIES: [name: string, query: string, found: RegExp][] = [
  ["two words", "dead letter", /dead.letter/i],
  ["a stack trace of 200 frames", stackTrace(200), /Retries exhausted/],
  ["a stack trace of 2,000 frames", stackTrace(2000), /Retries exhausted/],
];

export default async function search(bench: Bench): Promise<Figure[]> {
  const page = await bench.newPage();
  await page.goto(`${await bench.address()}#/course`);
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByText("You can paste a whole stack trace").waitFor();
  const figures: Figure[] = [];
  for (const [name, query, found] of QUERIES) {
    const value = median(await sample(7, () => timeSearch(page, query)));
    assert.match(await page.getByRole("dialog").getByRole("link").first().innerText(), found);
    figures.push({ name: `Search, ${name}`, value, unit: "ms" });
  }
  return figures;
}

/** From pasting the query until its hits, which React draws in a microtask, are laid out. */
async function timeSearch(page: Page, query: string): Promise<number> {
  const field = page.getByLabel("Search for");
  await field.fill("");
  return field.evaluate(async (input, text) => {
    const start = performance.now();
    document.execCommand("insertText", false, text);
    await Promise.resolve();
    input.closest("dialog")!.querySelector("li")!.getBoundingClientRect();
    return performance.now() - start;
  }, query);
}
