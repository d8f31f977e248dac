import { expect, test } from "vitest";
import { drawExam, questionsNamed, resultByTopic } from "./exam.ts";
import { lessons } from "./outline.ts";

const idsIn = async (seed: number) => (await drawExam(seed)).map(({ id }) => id);

test("an exam has one question from each lesson, and every question can be drawn", async () => {
  const exam = await drawExam(0.5);
  expect(exam.map(({ lesson }) => lesson.number).toSorted((a, b) => a - b)).toEqual(
    lessons.map(({ number }) => number),
  );
  const exams = await Promise.all(Array.from({ length: 80 }, (_, seed) => idsIn(seed)));
  const quizzes = await Promise.all(lessons.map(async ({ load }) => (await load()).quiz));
  expect(new Set(exams.flat()).size).toBe(quizzes.flat().length);
});

test("a saved exam comes back in its order, without questions that are gone", async () => {
  const ids = await idsIn(7);
  const restored = await questionsNamed(["gone/question", ...ids, `${lessons[0].id}/gone`]);
  expect(restored.map(({ id }) => id)).toEqual(ids);
});

test("the result names the lessons to read again, by topic", async () => {
  const exam = await drawExam(1);
  const answered = exam.filter(({ lesson }) => lesson.number > 1);
  const answers = Object.fromEntries(answered.map(({ id, question }) => [id, question.key]));
  const [first, ...others] = resultByTopic(exam, answers);
  expect(first).toEqual({ topic: "Start", right: 0, of: 1, toReread: [lessons[0]] });
  expect(others.filter(({ right, of }) => right < of)).toEqual([]);
});
