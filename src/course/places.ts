import { lessonLoaders } from "./lesson-loaders.ts";
import { playgroundExamples } from "./playground/examples.ts";
import type { Example } from "./schema.ts";

/**
 * Finds a shipped program by its place, which is also where its drafts are kept:
 * `example/NAME`, `lesson/LESSON/NAME` or `quiz/LESSON/QUESTION`.
 */
export async function exampleAt(place: string): Promise<Example | undefined> {
  const [kind, id, name] = place.split("/");
  if (kind === "example") return playgroundExamples.get(place);

  const lesson = await lessonLoaders.find((entry) => entry.id === id)?.load();
  if (kind === "lesson") return new Map(Object.entries(lesson?.examples ?? {})).get(name);
  if (kind === "quiz") return lesson?.quiz.find((question) => question.id === name)?.program;
  return undefined;
}
