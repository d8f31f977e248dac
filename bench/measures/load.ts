import assert from "node:assert/strict";
import type { Locator } from "@playwright/test";
import { type Bench, type Figure, median, sample } from "../bench.ts";
import { openPlayground, openProgram, PAUSE_MILLIS } from "../playground.ts";

/** Each request makes a call of its own to a mocked service, as a typical endpoint does. */
const PROGRAM = `
const ratings = WebClient.create("http://cinego.test/ratings");
app.get("/rating", () => ratings.get().uri("/monsoon-express").retrieve().bodyToMono(Rating));
await curl("/rating");`;

const USERS_A_SECOND = 1000;
const SAMPLES = 3;

export default async function load(bench: Bench): Promise<Figure[]> {
  const page = await openPlayground(bench);
  await openProgram(page, PROGRAM);
  await page.getByRole("button", { name: "Load lab" }).click();
  const lab = page.getByRole("dialog", { name: "Load lab" });
  await lab.getByRole("region", { name: "WebFlux" }).waitFor();
  const small = median(await sample(SAMPLES, () => timeLoad(lab, 1000)));
  const large = median(await sample(SAMPLES, () => timeLoad(lab, 10_000)));
  return [
    {
      name: "Load lab, 1,000 users on three servers",
      value: small,
      unit: "ms",
      goal: { atMost: 1500 },
    },
    { name: "  10,000 against that", value: large / small, unit: "times", goal: { atMost: 12 } },
  ];
}

/** Milliseconds from the click until the plots are laid out. */
async function timeLoad(lab: Locator, users: number): Promise<number> {
  await lab.getByLabel("Users", { exact: true }).fill(String(users));
  await lab.getByLabel("Arrive over").fill(String(users / USERS_A_SECOND));
  await lab.page().waitForTimeout(PAUSE_MILLIS);
  const millis = await lab.getByRole("button", { name: "Send the load" }).evaluate(
    (button: HTMLElement) =>
      new Promise<number>((resolve) => {
        const columns = document.querySelector(".lab-columns")!;
        const observer = new MutationObserver(() => {
          if (columns.ariaBusy === "true") return;
          observer.disconnect();
          columns.getBoundingClientRect();
          resolve(performance.now() - start);
        });
        observer.observe(columns, { attributeFilter: ["aria-busy"] });
        const start = performance.now();
        button.click();
      }),
  );
  assert.equal(await lab.getByText(`${users.toLocaleString("en")} served`).count(), 3);
  return millis;
}
