// Checks that downloads compile, and give on the real JVM what they give in the playground.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { run } from "../../src/runner/run.ts";
import { serveServices } from "../../src/services/loopback.ts";
import type { Program } from "../../src/trace/program.ts";
import { Project } from "./project.ts";

const COURSE = "../../src/course/";

function program(file: string, properties?: string): Program {
  return {
    language: "java",
    source: readFileSync(new URL(file, import.meta.url), "utf8"),
    properties,
  };
}

async function answersAlike(download: Program, path: string): Promise<void> {
  await project.unpack(download, services.port);
  await project.build();
  const { exchanges } = await run(download, { calls: [{ method: "GET", path }] });
  const answer = await project.answerTo(path);
  await project.stop();
  assert.equal(answer, exchanges[0].responseBody);
  console.log(`${path} answers ${answer}`);
}

async function printsAlike(download: Program): Promise<void> {
  await project.unpack(download, services.port);
  await project.build();
  const [printed] = await project.start(/^Result: .*/);
  await project.stop();
  assert.equal(printed, (await run(download)).console[0].text);
  console.log(`Loose statements print ${printed}`);
}

const services = await serveServices();
const project = new Project();
try {
  await answersAlike(
    program("Tutorial.java", "ratings:\n  url: http://cinego.test/ratings"),
    "/stars/silent-orbit",
  );
  await answersAlike(program(`${COURSE}problems/bed-desk/solution.java`), "/desk/icu");
  await printsAlike(program("Loose.java"));
} finally {
  await project.remove();
  services.close();
}
