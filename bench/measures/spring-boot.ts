// Needs Maven, and JAVA_HOME set to JDK 21 or later.
import assert from "node:assert/strict";
import { Project } from "../../conformance/download/project.ts";
import { serveServices } from "../../src/services/loopback.ts";
import { type Bench, type Figure, median, sample } from "../bench.ts";
import { consoleText, openPlayground, openProgram, timeRun } from "../playground.ts";

const app = (edit: number): string => `
  @RestController class Desk {
    private final WebClient wards;
    Desk(WebClient.Builder builder) { wards = builder.baseUrl("http://citycare.test/wards").build(); }
    @GetMapping("/desk/{ward}") Mono<String> desk(@PathVariable String ward) {
      return wards.get().uri("/{ward}/beds", ward).retrieve().bodyToMono(Beds.class)
          .map(beds -> "edit ${edit}: " + beds.free());
    }
  }`;

const CALL = `System.out.println(WebClient.create("http://localhost:8080/desk/icu").get().retrieve().bodyToMono(String.class).block());`;

/** From an edited controller to its answer. Spring Boot is given javac alone, without Maven's own start. */
export default async function springBoot(bench: Bench): Promise<Figure[]> {
  if (!process.env.JAVA_HOME) {
    console.log("Set JAVA_HOME to compare with Spring Boot.");
    return [];
  }
  const services = await serveServices();
  const project = new Project();
  const page = await openPlayground(bench);
  try {
    await project.unpack({ language: "java", source: app(0) }, services.port);
    await project.build();
    const pairs = await sample(5, async (turn) => {
      const answer = `edit ${turn}: 2`;
      await project.unpack({ language: "java", source: app(turn) }, services.port);
      const start = performance.now();
      await project.recompile();
      assert.equal(await project.answerTo("/desk/icu"), answer);
      const real = performance.now() - start;
      await project.stop();

      await openProgram(page, app(turn) + CALL, "Desk.java");
      const simulated = await timeRun(page);
      assert.ok((await consoleText(page)).includes(answer));
      return { real, simulated };
    });
    const [real, simulated] = [
      median(pairs.map((pair) => pair.real)),
      median(pairs.map((pair) => pair.simulated)),
    ];
    return [
      { name: "Spring Boot: recompile, restart and answer", value: real, unit: "ms" },
      { name: "Fluxlab: translate, start and answer", value: simulated, unit: "ms" },
      { name: "  faster by", value: real / simulated, unit: "times", goal: { atLeast: 100 } },
    ];
  } finally {
    await page.close();
    await project.remove();
    services.close();
  }
}
