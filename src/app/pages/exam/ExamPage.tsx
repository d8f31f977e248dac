import { useEffect, useState, useTransition } from "react";
import { drawExam, isRight, questionsNamed, type PlacedQuestion } from "../../../course/exam.ts";
import { lessons } from "../../../course/outline.ts";
import { SECONDS_PER_QUESTION } from "../../../course/quiz.ts";
import { slots, type ExamProgress } from "../../../progress/format.ts";
import { store, useStored } from "../../storage.ts";
import { GuidePage } from "../course/GuidePage.tsx";
import { backToTop } from "../quiz/back-to-top.ts";
import { Countdown } from "../quiz/Countdown.tsx";
import { noteOutcomes } from "../quiz/missed.ts";
import { NO_ANSWER, QuestionCard } from "../quiz/QuestionCard.tsx";
import "../quiz/QuizPage.css";
import { ExamResult } from "./ExamResult.tsx";

const MINUTES = Math.ceil((lessons.length * SECONDS_PER_QUESTION) / 60);

export const page = () => <ExamPage />;

function ExamPage() {
  const exam = useStored(slots.exam());
  const [isDrawing, startDrawing] = useTransition();

  const start = (isTimed: boolean) =>
    startDrawing(async () => {
      const seed = Math.random();
      const questions = (await drawExam(seed)).map(({ id }) => id);
      const deadline = isTimed ? Date.now() + MINUTES * 60_000 : undefined;
      store.write(slots.exam(), { seed, questions, deadline, answers: {}, isFinished: false });
      backToTop();
    });

  return (
    <GuidePage title="Mock exam" className="guide-column">
      {exam ? (
        <Attempt key={exam.seed} exam={exam} />
      ) : (
        <>
          <p>
            {lessons.length} questions in {MINUTES} minutes: one from each lesson, drawn anew each
            time. You can change an answer until you hand in. Then you see your result by topic,
            with every answer explained.
          </p>
          <div className="row">
            <button className="button primary" disabled={isDrawing} onClick={() => start(true)}>
              Start the exam
            </button>
            <button className="button" disabled={isDrawing} onClick={() => start(false)}>
              Start without a timer
            </button>
          </div>
        </>
      )}
    </GuidePage>
  );
}

function Attempt({ exam }: { exam: ExamProgress }) {
  const { seed, answers, deadline, isFinished } = exam;
  const [ids] = useState(exam.questions);
  const [questions, setQuestions] = useState<PlacedQuestion[]>();
  const [, startLoading] = useTransition();
  useEffect(() => startLoading(async () => setQuestions(await questionsNamed(ids))), [ids]);
  if (!questions) return <p className="loading">Loading…</p>;

  const pick = (id: string, option: string) =>
    store.update(slots.exam(), (current = exam) =>
      current.isFinished ? current : { ...current, answers: { ...current.answers, [id]: option } },
    );
  const handIn = () => {
    noteOutcomes(questions.map((each) => ({ id: each.id, isRight: isRight(each, answers) })));
    store.write(slots.exam(), { ...exam, isFinished: true });
    backToTop();
  };
  const open = questions.filter(({ id }) => !(id in answers)).length;

  return (
    <>
      {isFinished ? (
        <ExamResult questions={questions} answers={answers} />
      ) : (
        <div className="quiz-progress">
          <span>
            {questions.length - open} of {questions.length} answered
          </span>
          {deadline !== undefined && <Countdown deadline={deadline} onEnd={handIn} />}
        </div>
      )}
      {questions.map(({ id, question, lesson }, index) => (
        <QuestionCard
          key={id}
          question={question}
          lesson={lesson}
          number={index + 1}
          seed={seed}
          place={`quiz/${id}`}
          answer={isFinished ? (answers[id] ?? NO_ANSWER) : undefined}
          choice={{ picked: answers[id], onPick: (option) => pick(id, option) }}
        />
      ))}
      {!isFinished && (
        <div className="row">
          <button className="button primary large" onClick={handIn}>
            Hand in
          </button>
          {open > 0 && <span className="muted">Still without an answer: {open}.</span>}
        </div>
      )}
    </>
  );
}
