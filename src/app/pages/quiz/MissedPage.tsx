import { useState } from "react";
import { Link } from "wouter";
import { isRight, questionsNamed, type PlacedQuestion } from "../../../course/exam.ts";
import { slots } from "../../../progress/format.ts";
import { links } from "../../links.ts";
import type { Params } from "../../routes.tsx";
import { store } from "../../storage.ts";
import { GuidePage } from "../course/GuidePage.tsx";
import { backToTop } from "./back-to-top.ts";
import { noteOutcomes } from "./missed.ts";
import { QuestionCard } from "./QuestionCard.tsx";
import "./QuizPage.css";

export async function page({ lesson }: Params) {
  const missed = store.read(slots.missed()) ?? [];
  const ids = lesson ? missed.filter((id) => id.startsWith(`${lesson}/`)) : missed;
  return <MissedPage key={lesson} missed={await questionsNamed(ids)} />;
}

function MissedPage({ missed }: { missed: PlacedQuestion[] }) {
  const [round, setRound] = useState(() => ({ questions: missed, seed: Math.random() }));
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const { questions, seed } = round;
  const stillMissed = questions.filter((question) => !isRight(question, answers));
  const isFinished = questions.length > 0 && questions.every(({ id }) => id in answers);

  function answer({ id, question }: PlacedQuestion, option: string) {
    setAnswers({ ...answers, [id]: option });
    noteOutcomes([{ id, isRight: option === question.key }]);
  }

  function tryAgain() {
    setRound({ questions: stillMissed, seed: Math.random() });
    setAnswers({});
    backToTop();
  }

  return (
    <GuidePage
      title="Missed questions"
      lead="A question that you miss in a quiz or the exam waits here until you get it right."
      className="guide-column"
    >
      {questions.length === 0 && <p>Nothing is waiting.</p>}
      {questions.map((placed, index) => (
        <QuestionCard
          key={`${seed} ${placed.id}`}
          question={placed.question}
          lesson={placed.lesson}
          number={index + 1}
          seed={seed}
          place={`quiz/${placed.id}`}
          answer={answers[placed.id]}
          onAnswer={(option) => answer(placed, option)}
        />
      ))}
      {isFinished && (
        <section className="quiz-result card stack" aria-label="Result">
          <h2>
            {questions.length - stillMissed.length} of {questions.length} right
          </h2>
          <div className="row">
            {stillMissed.length > 0 && (
              <button className="button" onClick={tryAgain}>
                Try the others again
              </button>
            )}
            <Link className="button primary" to={links.course}>
              Back to the course
            </Link>
          </div>
        </section>
      )}
    </GuidePage>
  );
}
