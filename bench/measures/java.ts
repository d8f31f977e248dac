import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { sharedParser } from "../../src/java/syntax-errors.ts";
import { translate } from "../../src/java/translate.ts";
import { SUPPLIED } from "../../src/runner/java/supplied.ts";
import { type Bench, type Figure, median, sample } from "../bench.ts";
import { consoleText, openPlayground, openProgram, timeRun } from "../playground.ts";
import { WORKLOADS } from "../workloads.ts";

const read = (file: string): string =>
  readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");

/** The Java twin of each of the workloads, in their order. */
const TWINS: ((size: number) => string)[] = [
  (size) => `System.out.println("sum " + Flux.range(1, ${size})
    .map(n -> n * 2).filter(n -> n > 0).doOnNext(n -> {}).map(n -> n - 1)
    .reduce(0L, (sum, n) -> sum + n).block());`,
  (size) => `var wards = WebClient.create("http://citycare.test/wards");
    System.out.println("beds " + Flux.range(1, ${size})
      .flatMap(n -> wards.get().uri("/{ward}/beds", "w" + n).retrieve().bodyToMono(Beds.class))
      .reduce(0, (sum, beds) -> sum + beds.free()).block());`,
];

export default async function java(bench: Bench): Promise<Figure[]> {
  const figures = [await translation()];
  const page = await openPlayground(bench);
  for (const [index, { name, size, source, result }] of WORKLOADS.entries()) {
    const time = async (text: string, file: string): Promise<number> => {
      await openProgram(page, text, file);
      const millis = median(await sample(5, () => timeRun(page)));
      assert.ok((await consoleText(page)).includes(result(size)));
      return millis;
    };
    const value =
      (await time(TWINS[index](size), "Twin.java")) / (await time(source(size), "twin.ts"));
    figures.push({
      name: `Java against TypeScript, ${name}`,
      value,
      unit: "times",
      goal: { atMost: 1.5 },
    });
  }
  await page.close();
  return figures;
}

async function translation(): Promise<Figure> {
  const source =
    read("conformance/download/Tutorial.java") + read("conformance/cases/http/boot/Mappings.java");
  const lines = source.split("\n").length;
  assert.ok(lines >= 100);
  const parser = await sharedParser();
  const times = await sample(100, async () => {
    const start = performance.now();
    translate(source, parser, SUPPLIED);
    return performance.now() - start;
  });
  return {
    name: `Translating ${lines} lines of Java, warm`,
    value: median(times),
    unit: "ms",
    goal: { atMost: 10 },
  };
}
