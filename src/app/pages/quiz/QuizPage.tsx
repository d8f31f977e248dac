import { useState } from "react";
import { Link } from "wouter";
import { countRight, SECONDS_PER_QUESTION } from "../../../course/quiz.ts";
import type { Question } from "../../../course/schema.ts";
import { slots, type QuizProgress } from "../../../progress/format.ts";
import { useNoteVisit } from "../../last-visit.ts";
import { links } from "../../links.ts";
import type { Params } from "../../routes.tsx";
import { store, useStored } from "../../storage.ts";
import { Neighbours } from "../course/Neighbours.tsx";
import { loadLesson, type LoadedLesson } from "../lesson/load-lesson.ts";
import { backToTop } from "./back-to-top.ts";
import { Countdown } from "./Countdown.tsx";
import { noteOutcomes } from "./missed.ts";
import { NO_ANSWER, QuestionCard } from "./QuestionCard.tsx";
import "./QuizPage.css";

export async function page({ id }: Params) {
  return <QuizPage key={id} {...await loadLesson(id)} />;
}

function QuizPage({ entry, lesson }: LoadedLesson) {
  const { quiz } = lesson;
  const slot = slots.quiz(entry.id);
  const [firstSeed] = useState(Math.random);
  const fresh: QuizProgress = { seed: firstSeed, answers: {} };
  const { seed, answers, deadline, best } = useStored(slot) ?? fresh;
  const answered = quiz.filter((question) => question.id in answers).length;
  const isFinished = answered === quiz.length;
  const hasMissed = useStored(slots.missed())?.some((id) => id.startsWith(`${entry.id}/`));
  useNoteVisit(links.quiz(entry.id), `the quiz on ${entry.title}`);

  const change = (next: (current: QuizProgress) => QuizProgress) =>
    store.update(slot, (current = fresh) => next(current));
  function answer(added: Record<string, string>) {
    const settled = quiz.filter(({ id }) => id in added && !(id in answers));
    noteOutcomes(
      settled.map(({ id, key }) => ({ id: `${entry.id}/${id}`, isRight: added[id] === key })),
    );
    change((current) => withAnswers(quiz, current, added));
  }
  const runOutOfTime = () => answer(Object.fromEntries(quiz.map(({ id }) => [id, NO_ANSWER])));

  function startTimer() {
    const millis = (quiz.length - answered) * SECONDS_PER_QUESTION * 1000;
    change((current) => ({ ...current, deadline: Date.now() + millis }));
  }

  function takeAgain() {
    change((current) => ({ seed: Math.random(), answers: {}, best: current.best }));
    backToTop();
  }

  return (
    <div className="page quiz stack">
      <title>{`Quiz: ${entry.title} · Fluxlab`}</title>
      <header>
        <Link to={links.lesson(entry.id)}>
          Lesson {entry.number}: {entry.title}
        </Link>
        <h1>Quiz</h1>
      </header>
      <div className="quiz-progress">
        <span>
          {answered} of {quiz.length} answered
        </span>
        {!isFinished && deadline === undefined && (
          <button className="button" onClick={startTimer}>
            Time me
          </button>
        )}
        {!isFinished && deadline !== undefined && (
          <span className="row">
            <Countdown deadline={deadline} onEnd={runOutOfTime} />
            <button
              className="button"
              onClick={() => change((current) => ({ ...current, deadline: undefined }))}
            >
              Stop the timer
            </button>
          </span>
        )}
      </div>
      {quiz.map((question, index) => (
        <QuestionCard
          key={`${seed} ${question.id}`}
          question={question}
          number={index + 1}
          seed={seed}
          place={`quiz/${entry.id}/${question.id}`}
          answer={answers[question.id]}
          onAnswer={(option) => answer({ [question.id]: option })}
        />
      ))}
      {isFinished && (
        <section className="quiz-result card stack" aria-label="Result">
          <h2>
            {countRight(quiz, answers)} of {quiz.length} right
          </h2>
          <p className="muted">Your best so far is {best?.right}.</p>
          <div className="row">
            <button className="button" onClick={takeAgain}>
              Take it again
            </button>
            {hasMissed && (
              <Link className="button" to={links.missed(entry.id)}>
                Take the missed ones again
              </Link>
            )}
            <Link className="button" to={links.course}>
              Back to the course
            </Link>
          </div>
        </section>
      )}
      <Neighbours lesson={entry} />
    </div>
  );
}

/** An answer that is already given stands, even if it was given in another tab. */
function withAnswers(
  quiz: Question[],
  progress: QuizProgress,
  added: Record<string, string>,
): QuizProgress {
  const answers = { ...added, ...progress.answers };
  if (!quiz.every((question) => question.id in answers)) return { ...progress, answers };
  const right = Math.max(countRight(quiz, answers), progress.best?.right ?? 0);
  return { ...progress, answers, best: { right, of: quiz.length } };
}
