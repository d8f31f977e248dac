/* Loaded through Vite, as the course is. */
import { lessons, problems } from "../../src/course/outline.ts";
import { playgroundExamples } from "../../src/course/playground/examples.ts";
import { welcome } from "../../src/course/playground/welcome.ts";
import type { Example } from "../../src/course/schema.ts";
import type { Program } from "../../src/trace/program.ts";
import type { Scenario } from "../../src/trace/scenario.ts";

export interface CourseProgram {
  /** Such as `course/lesson/errors/ghost`. */
  name: string;
  program: Program;
  /** The world that the course shows it in. A problem's other answers have none. */
  scenario?: Scenario;
}

const answers = import.meta.glob<string>("../../src/course/problems/*/{right,wrong}/*.java", {
  query: "?raw",
  import: "default",
  eager: true,
});

function shown(
  place: string,
  { title: _title, sources, properties, ...scenario }: Example,
): CourseProgram {
  const program = { language: "java", source: sources.java, properties } as const;
  return { name: `course/${place}`, program, scenario };
}

async function collect(): Promise<CourseProgram[]> {
  const programs = [["welcome", welcome] as const, ...playgroundExamples].map(([place, example]) =>
    shown(place, example),
  );
  for (const { id, load } of lessons) {
    const { examples, quiz } = await load();
    for (const [name, example] of Object.entries(examples)) {
      programs.push(shown(`lesson/${id}/${name}`, example));
    }
    for (const { id: question, program, options } of quiz) {
      if (program) programs.push(shown(`quiz/${id}/${question}`, program));
      for (const { id: option, drawnFrom } of options) {
        if (drawnFrom) programs.push(shown(`quiz/${id}/${question}/${option}`, drawnFrom));
      }
    }
  }
  for (const { id, load } of problems) {
    const { starter, solution } = await load();
    programs.push(shown(`problem/${id}/starter`, starter));
    programs.push(shown(`problem/${id}/solution`, { ...starter, sources: solution }));
  }
  for (const [path, source] of Object.entries(answers)) {
    const name = path.replace(/^.*\/problems\/(.*)\.java$/, "course/problem/$1");
    programs.push({ name, program: { language: "java", source } });
  }
  return programs;
}

// Vite can load no more once this module has loaded.
export const coursePrograms = await collect();
