import assert from "node:assert/strict";
import { type Bench, type Figure, median, sample } from "../bench.ts";
import { timePlay } from "../command-line.ts";
import { consoleText, openPlayground, openProgram, timeRun } from "../playground.ts";

const CHAIN = `const doubled: Flux<number> = Flux.range(1, 5)
  .map((n) => n * 2)
  .filter((n) => n > 2);
console.log("done", await doubled.collectList().block());`;

const ENDPOINT = `const ratings = WebClient.create("http://cinego.test/ratings");
const rate = (movie: string) => ratings.get().uri("/{movie}", movie).retrieve().bodyToMono(Rating);
app.get("/compare", () =>
  Mono.zip(rate("monsoon-express"), rate("silent-orbit"))
    .timeout(Duration.ofSeconds(1))
    .map((pair) => pair.getT1().stars + " vs " + pair.getT2().stars));
console.log("done", (await curl("/compare")).body);`;

export default async function latency(bench: Bench): Promise<Figure[]> {
  const page = await openPlayground(bench);
  const figures: Figure[] = [];
  for (const [name, source] of [
    ["a short chain", CHAIN],
    ["an endpoint that zips two calls", ENDPOINT],
  ]) {
    await openProgram(page, source);
    const value = median(await sample(15, () => timeRun(page)));
    assert.match(await consoleText(page), /done/);
    figures.push({ name: `Run to timeline, ${name}`, value, unit: "ms", goal: { atMost: 18 } });
  }
  await page.close();
  const starts = await sample(7, async () => timePlay(ENDPOINT));
  assert.match(starts[0].output, /done/);
  const value = median(starts.map(({ millis }) => millis));
  return [...figures, { name: "Command line, start to exit", value, unit: "ms" }];
}
