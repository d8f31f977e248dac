import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import { type Bench, type Figure, median, sample } from "../bench.ts";
import { openPlayground, openProgram } from "../playground.ts";

const VIEWS = ["Requests", "Marbles", "Threads", "Topics", "Events"];

/** Each order is a record, a request and a hold of its listener's thread, so every view has work. */
const orders = (count: number): string => `
  const wards = WebClient.create("http://citycare.test/wards");
  kafka.topic(TopicBuilder.name("orders").partitions(3).build());
  const properties = { "auto.offset.reset": "earliest" } as const;
  kafka.listener({ topics: "orders", groupId: "desk", concurrency: 3, properties }, async (order) => {
    await wards.get().uri("/{ward}/beds", order.key()).retrieve().bodyToMono(Beds).block();
  });
  const template = new KafkaTemplate();
  for (let n = 0; n < ${count}; n++) template.send("orders", "w" + n, "order " + n);`;

export default async function views(bench: Bench): Promise<Figure[]> {
  const page = await openPlayground(bench);
  const figures: Figure[] = [];
  for (const count of [5, 500, 5000]) {
    await openProgram(page, orders(count));
    assert.match(await page.locator(".results-status").innerText(), /^Finished/);
    const rounds = await sample(5, () =>
      sample(VIEWS.length, (view) => timeOpening(page, VIEWS[view])),
    );
    for (const [index, view] of VIEWS.entries()) {
      const value = median(rounds.map((round) => round[index]));
      figures.push({ name: `Opening ${view}, ${count} orders`, value, unit: "ms" });
    }
  }
  return figures;
}

/** From a click on the view's tab to the end of the frame that shows it. */
function timeOpening(page: Page, view: string): Promise<number> {
  return page.getByRole("tab", { name: view }).evaluate(async (tab: HTMLElement) => {
    const start = performance.now();
    tab.click();
    await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
    return performance.now() - start;
  });
}
