import { lessons, type LessonEntry } from "./outline.ts";
import { hash } from "./quiz.ts";
import type { Question } from "./schema.ts";

/** A question away from its quiz. */
export interface PlacedQuestion {
  /** `LESSON/QUESTION`, which is unique in the course. */
  id: string;
  lesson: LessonEntry;
  question: Question;
}

export interface TopicResult {
  topic: string;
  right: number;
  of: number;
  /** The lessons whose questions were missed. */
  toReread: LessonEntry[];
}

async function questionsOf(lesson: LessonEntry): Promise<PlacedQuestion[]> {
  const { quiz } = await lesson.load();
  return quiz.map((question) => ({ id: `${lesson.id}/${question.id}`, lesson, question }));
}

/** One question from each lesson, in an order that hides which lesson that is. */
export async function drawExam(seed: number): Promise<PlacedQuestion[]> {
  const shuffled = (questions: PlacedQuestion[], salt: string) =>
    questions.toSorted((a, b) => hash(`${a.id} ${seed} ${salt}`) - hash(`${b.id} ${seed} ${salt}`));
  const quizzes = await Promise.all(lessons.map(questionsOf));
  return shuffled(
    quizzes.flatMap((quiz) => shuffled(quiz, "pick").slice(0, 1)),
    "order",
  );
}

/** Loads only the lessons that are named. A question that has left the course is left out. */
export async function questionsNamed(ids: string[]): Promise<PlacedQuestion[]> {
  const named = lessons.filter((lesson) => ids.some((id) => id.startsWith(`${lesson.id}/`)));
  const questions = (await Promise.all(named.map(questionsOf))).flat();
  return ids.flatMap((id) => questions.filter((question) => question.id === id));
}

export function isRight({ id, question }: PlacedQuestion, answers: Record<string, string>) {
  return answers[id] === question.key;
}

/** A topic is a part of the course. They come in the course's order. */
export function resultByTopic(
  questions: PlacedQuestion[],
  answers: Record<string, string>,
): TopicResult[] {
  const inOrder = questions.toSorted((a, b) => a.lesson.number - b.lesson.number);
  return [...new Set(inOrder.map(({ lesson }) => lesson.part))].map((topic) => {
    const asked = inOrder.filter(({ lesson }) => lesson.part === topic);
    const missed = asked.filter((question) => !isRight(question, answers));
    const toReread = missed.map(({ lesson }) => lesson);
    return { topic, right: asked.length - missed.length, of: asked.length, toReread };
  });
}
