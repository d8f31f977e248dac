import assert from "node:assert/strict";
import type { Bench, Figure } from "../bench.ts";
import { timePlay } from "../command-line.ts";
import { openPlayground, openProgram, timeRun } from "../playground.ts";

const call = (path: string): string =>
  `WebClient.create().get().uri("http://cinego.test${path}").retrieve().bodyToMono(String)`;

const PROGRAMS = {
  "an empty loop": "while (true) {}",
  "an interval": "Flux.interval(Duration.ofMillis(10)).subscribe((n) => console.log(n));",
  "a retry with no limit": `await ${call("/nowhere")}.retry().block();`,
  "a flood of logging": `for (let n = 0; ; n++) console.log("line", n);`,
  "a source with no end": "Flux.generate((sink) => sink.next(1)).map((n) => n).subscribe();",
  "polling for ever": `${call("/ratings")}.repeat().subscribe();`,
  "a stalled worker": `/(a+)+$/.test("a".repeat(80) + "!");`,
};

export default async function endless(bench: Bench): Promise<Figure[]> {
  const figures: Figure[] = [];
  const add = (name: string, value: number, output: string): void => {
    assert.match(output, /Stopped at the .*limit/);
    figures.push({ name, value, unit: "ms", goal: { atMost: 3000 } });
  };
  const page = await openPlayground(bench);
  for (const [name, source] of Object.entries(PROGRAMS)) {
    await openProgram(page, source);
    add(
      `Browser stops ${name}`,
      await timeRun(page),
      await page.getByLabel("Errors and advice").innerText(),
    );
  }
  await page.close();
  for (const [name, source] of Object.entries(PROGRAMS)) {
    const { millis, output } = timePlay(source);
    add(`Command line stops ${name}`, millis, output);
  }
  return figures;
}
