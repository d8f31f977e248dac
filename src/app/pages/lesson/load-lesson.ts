import { lessons, type LessonEntry } from "../../../course/outline.ts";
import type { Lesson } from "../../../course/schema.ts";
import { notFound } from "../../shell/ErrorPage.tsx";

export interface LoadedLesson {
  entry: LessonEntry;
  lesson: Lesson;
}

export async function loadLesson(id: string | undefined): Promise<LoadedLesson> {
  const entry = lessons.find((lesson) => lesson.id === id) ?? notFound("lesson");
  return { entry, lesson: await entry.load() };
}
