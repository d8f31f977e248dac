import type { Lesson, LessonAbout, Problem, ProblemAbout } from "./schema.ts";

export interface LessonEntry extends LessonAbout {
  id: string;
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
const lessonLoaders = import.meta.glob<Lesson>("./lessons/*/lesson.ts", { import: "lesson" });
const problemAbouts = import.meta.glob<ProblemAbout>("./problems/*/about.ts", {
  eager: true,
  import: "about",
});
const problemLoaders = import.meta.glob<Problem>("./problems/*/problem.ts", { import: "problem" });

const folderOf = (path: string) => path.split("/")[2];

/** A lesson's folder is `NN-id`. The number stays out of the id, so links survive reordering. */
export const lessons: LessonEntry[] = Object.entries(lessonAbouts).map(([path, about], index) => ({
  ...about,
  id: folderOf(path).replace(/^\d+-/, ""),
  number: index + 1,
  load: lessonLoaders[`./lessons/${folderOf(path)}/lesson.ts`],
}));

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
