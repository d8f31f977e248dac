import { lessonLoaders } from "../../../course/lesson-loaders.ts";
import type { LessonEntry } from "../../../course/outline.ts";
import type { Lesson } from "../../../course/schema.ts";
import { notFound } from "../../shell/ErrorPage.tsx";

export interface LoadedLesson {
  entry: LessonEntry;
  lesson: Lesson;
}

/** Downloads this lesson, and nothing of the others. */
export async function loadLesson(id: string | undefined): Promise<LoadedLesson> {
  const loader = lessonLoaders.find((lesson) => lesson.id === id) ?? notFound("lesson");
  const [about, lesson] = await Promise.all([loader.loadAbout(), loader.load()]);
  return { entry: { ...about, ...loader }, lesson };
}
