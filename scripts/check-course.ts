// Proves the course by running it: all of it, or the lessons that are named, with their problems.
import { readdirSync } from "node:fs";
import { startVitest } from "vitest/node";

const LESSONS = "src/course/lessons";

function folderOf(name: string): string {
  const folders = readdirSync(LESSONS);
  const folder = folders.find((each) => [each, ...each.split(/-(.+)/)].includes(name));
  if (folder) return folder;
  console.error(`There is no lesson "${name}". The lessons are: ${folders.join(", ")}.`);
  process.exit(2);
}

const folders = process.argv.slice(2).map(folderOf);
const files = folders.length
  ? ["src/course/course.test.ts", ...folders.map((folder) => `${LESSONS}/${folder}/`)]
  : ["src/course/"];

const vitest = await startVitest("test", files, {
  watch: false,
  reporters: ["dot"],
  env: { ONLY_LESSONS: folders.map((folder) => folder.replace(/^\d+-/, "")).join(",") },
});

const passed = vitest.state
  .getTestModules()
  .filter(({ moduleId }) => moduleId.endsWith("/course.test.ts"))
  .flatMap((module) => [...module.children.allSuites()])
  .filter((suite) => suite.state() === "passed");
const count = (kind: string) =>
  `${passed.filter(({ name }) => name.startsWith(`${kind} `)).length} ${kind}s`;

if (process.exitCode) console.log("The check failed. Only these passed:");
console.log(["lesson", "problem", "question"].map(count).join(", "));
