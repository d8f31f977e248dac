import { sourcesOf } from "../authoring.ts";
import type { Example } from "../schema.ts";

const files = import.meta.glob<string>("./examples/*.{program.ts,java}", {
  query: "?raw",
  import: "default",
  eager: true,
});
const descriptions = import.meta.glob<Omit<Example, "sources">>("./examples/*.json", {
  import: "default",
  eager: true,
});

/** By place, in the order of the numbers that their files begin with. */
export const playgroundExamples = new Map<string, Example>(
  Object.entries(descriptions)
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([path, description]) => {
      const name = path.slice("./".length, -".json".length);
      const place = name.replace(/^examples\/\d+-/, "example/");
      return [place, { ...description, sources: sourcesOf(files, name) }];
    }),
);
