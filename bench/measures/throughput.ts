import assert from "node:assert/strict";
import { type Bench, type Figure, median, sample } from "../bench.ts";
import { timePlay } from "../command-line.ts";
import { consoleText, openPlayground, openProgram, timeRun } from "../playground.ts";
import { type Workload, WORKLOADS } from "../workloads.ts";

type Timer = (source: string, result: string) => Promise<number[]>;

const SAMPLES = 3;

export default async function throughput(bench: Bench, workloads = WORKLOADS): Promise<Figure[]> {
  const page = await openPlayground(bench);
  const inBrowser = await measure("Browser", workloads, async (source, result) => {
    await openProgram(page, source);
    const times = await sample(SAMPLES, () => timeRun(page));
    assert.ok((await consoleText(page)).includes(result));
    return times;
  });
  await page.close();
  const onCommandLine = await measure("Command line", workloads, (source, result) =>
    sample(SAMPLES, async () => {
      const { millis, output } = timePlay(source);
      assert.ok(output.includes(result), output);
      return millis;
    }),
  );
  return [...inBrowser, ...onCommandLine];
}

async function measure(place: string, workloads: Workload[], time: Timer): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, size, goalMillis, source, result } of workloads) {
    const tenth = median(await time(source(size / 10), result(size / 10)));
    const whole = median(await time(source(size), result(size)));
    figures.push(
      {
        name: `${place}, ${size.toLocaleString("en")} ${name}`,
        value: whole,
        unit: "ms",
        goal: { atMost: goalMillis },
      },
      {
        name: "  against a tenth of that",
        value: whole / tenth,
        unit: "times",
        goal: { atMost: 12 },
      },
    );
  }
  return figures;
}
