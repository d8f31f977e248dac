import { lessonLoaders } from "./lesson-loaders.ts";
import type { Lesson, LessonAbout, Problem, ProblemAbout } from "./schema.ts";

export interface LessonEntry extends LessonAbout {
  id: string;
  folder: string;
  number: number;
  load: () => Promise<Lesson>;
}

export interface ProblemEntry extends ProblemAbout {
  id: string;
  load: () => Promise<Problem>;
}

const lessonAbouts = import.meta.glob<LessonAbout>("./lessons/*/about.ts", {
  eager: true,
  import: "about",
});
const problemAbouts = import.meta.glob<ProblemAbout>("./problems/*/about.ts", {
  eager: true,
  import: "about",
});
const problemLoaders = import.meta.glob<Problem>("./problems/*/problem.ts", { import: "problem" });

const folderOf = (path: string) => path.split("/")[2];

export const lessons: LessonEntry[] = lessonLoaders.map((loader) => ({
  ...lessonAbouts[`./lessons/${loader.folder}/about.ts`],
  ...loader,
}));

/** The names of the course's parts, in order. */
export const parts = [...new Set(lessons.map(({ part }) => part))];

export const problems: ProblemEntry[] = Object.entries(problemAbouts).map(([path, about]) => ({
  ...about,
  id: folderOf(path),
  load: problemLoaders[`./problems/${folderOf(path)}/problem.ts`],
}));

export function problemsOf(lesson: LessonEntry): ProblemEntry[] {
  return lesson.problems.flatMap((id) => problems.filter((problem) => problem.id === id));
}

export function lessonOf(problem: ProblemEntry): LessonEntry | undefined {
  return lessons.find((lesson) => lesson.problems.includes(problem.id));
}
