import { gzipSync } from "node:zlib";
import { type Bench, type Figure, median, sample } from "../bench.ts";

const PAGES = { "home page": "", "first lesson": "#/lessons/webclient-tour" };

export default async function firstResult(bench: Bench): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, route] of Object.entries(PAGES)) {
    const loads = await sample(5, () => coldLoad(bench, route));
    const bytes = await Promise.all(loads.at(-1)!.urls.map(gzippedSize));
    figures.push(
      {
        name: `Download before the first result, ${name}`,
        value: bytes.reduce((sum, size) => sum + size) / 1000,
        unit: "kB",
        goal: { atMost: 340 },
      },
      {
        name: `Cold load to the first result, ${name}`,
        value: median(loads.map(({ millis }) => millis)),
        unit: "ms",
      },
    );
  }
  return figures;
}

/** When the first timeline appeared, and all that had been fetched by then. */
async function coldLoad(bench: Bench, route: string): Promise<{ millis: number; urls: string[] }> {
  const page = await bench.newPage();
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".results-timeline")) return;
      observer.disconnect();
      const urls = [
        location.href,
        ...performance.getEntriesByType("resource").map(({ name }) => name),
      ];
      Object.assign(window, { firstResult: { millis: performance.now(), urls } });
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto((await bench.address()) + route);
  await page.locator(".workbench").first().scrollIntoViewIfNeeded();
  const load = await (await page.waitForFunction("window.firstResult")).jsonValue();
  await page.close();
  return load as { millis: number; urls: string[] };
}

async function gzippedSize(url: string): Promise<number> {
  return gzipSync(await (await fetch(url)).arrayBuffer()).length;
}
