import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import { SAMPLES } from "../../src/timeline/testing/samples.ts";
import { type Bench, type Figure, median, sample } from "../bench.ts";
import { openPlayground, openProgram, PAUSE_MILLIS } from "../playground.ts";

const FRAMES = 120;

export default async function timeline(bench: Bench): Promise<Figure[]> {
  const page = await openPlayground(bench);
  await openProgram(page, SAMPLES.hundredThousand);
  await page.getByRole("tab", { name: "Events" }).click();
  assert.match(await page.locator(".tl-table caption").innerText(), /of 100,\d{3}/);
  await page.getByRole("tab", { name: "Marbles" }).click();

  const paint = median(await sample(5, () => timeFirstPaint(page)));
  const figures: Figure[] = [
    {
      name: "100,000 events: from the run's end to first paint",
      value: paint,
      unit: "ms",
      goal: { atMost: 200 },
    },
  ];
  const addRate = async (name: string, gesture: "scrub" | "zoom") => {
    figures.push({
      name,
      value: await frameRate(page, gesture),
      unit: "fps",
      goal: { atLeast: 50 },
    });
  };
  await addRate("100,000 events: scrubbing", "scrub");
  await addRate("100,000 events: zooming in 4,000 times and out again", "zoom");

  await openProgram(page, SAMPLES.fullPool);
  await page.getByRole("tab", { name: "Requests" }).click();
  await page.getByRole("button", { name: /^Unfold/ }).click();
  await addRate("1,000 requests, unfolded: scrubbing", "scrub");
  await addRate("1,000 requests, unfolded: zooming", "zoom");
  await page.close();
  return figures;
}

/** From the sandbox's last message, before it is read, to the end of the frame that shows it. */
async function timeFirstPaint(page: Page): Promise<number> {
  await page.waitForTimeout(PAUSE_MILLIS);
  return page.getByRole("button", { name: "Run", exact: true }).evaluate(
    (button: HTMLElement) =>
      new Promise<number>((resolve) => {
        let end = NaN;
        const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data")!;
        Object.defineProperty(MessageEvent.prototype, "data", {
          get(this: MessageEvent) {
            end = this.timeStamp;
            return data.get!.call(this);
          },
        });
        const results = document.querySelector(".results")!;
        const observer = new MutationObserver(() => {
          if (results.ariaBusy === "true") return;
          observer.disconnect();
          Object.defineProperty(MessageEvent.prototype, "data", data);
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - end)));
        });
        observer.observe(results, { attributeFilter: ["aria-busy"] });
        button.click();
      }),
  );
}

/** Sends one input to each frame, and checks that the picture followed. */
async function frameRate(page: Page, gesture: "scrub" | "zoom"): Promise<number> {
  const { rate, pictures } = await page.locator(".tl-ruler .tl-plot").evaluate(
    async (ruler, { gesture, frames }) => {
      const { left, width } = ruler.parentElement!.getBoundingClientRect();
      const at = (part: number) => ({ bubbles: true, clientX: left + width * (0.4 + part / 2) });
      const seen = new Set<string>();
      const start = performance.now();
      for (let frame = 0; frame < frames; frame++) {
        const deltaY = frame < frames / 2 ? -30 : 30;
        ruler.dispatchEvent(
          gesture === "zoom"
            ? new WheelEvent("wheel", { ...at(0.5), ctrlKey: true, deltaY })
            : new PointerEvent("pointerdown", { ...at(frame / frames), isPrimary: true }),
        );
        await new Promise(requestAnimationFrame);
        seen.add(ruler.innerHTML);
      }
      return { rate: (1000 * frames) / (performance.now() - start), pictures: seen.size };
    },
    { gesture, frames: FRAMES },
  );
  assert.ok(pictures > FRAMES / 4, `The picture changed only ${pictures} times.`);
  return rate;
}
