import type { LessonEntry } from "../../../course/outline.ts";
import { slots } from "../../../progress/format.ts";
import { store } from "../../storage.ts";

export const PROBLEM_STATES = ["not started", "started", "solved"] as const;
export type ProblemState = (typeof PROBLEM_STATES)[number];

export function stateOfProblem(id: string): ProblemState {
  const progress = store.read(slots.problem(id));
  if (progress?.solved) return "solved";
  const hasDraft = (["typescript", "java"] as const).some((language) =>
    store.read(slots.draft({ place: `problem/${id}`, language })),
  );
  return progress || hasDraft ? "started" : "not started";
}

export function hasTakenQuiz({ id }: LessonEntry): boolean {
  return store.read(slots.quiz(id))?.best !== undefined;
}

export function isFinished(lesson: LessonEntry): boolean {
  return hasTakenQuiz(lesson) && lesson.problems.every((id) => stateOfProblem(id) === "solved");
}
