import { Link } from "wouter";
import { isRight, resultByTopic, type PlacedQuestion } from "../../../course/exam.ts";
import { slots } from "../../../progress/format.ts";
import { links } from "../../links.ts";
import { store } from "../../storage.ts";
import "./ExamResult.css";

interface Props {
  questions: PlacedQuestion[];
  answers: Record<string, string>;
}

export function ExamResult({ questions, answers }: Props) {
  const total = questions.filter((question) => isRight(question, answers)).length;
  return (
    <section className="quiz-result card stack" aria-label="Result">
      <h2>
        {total} of {questions.length} right
      </h2>
      <ul className="exam-topics bare-list stack">
        {resultByTopic(questions, answers).map(({ topic, right, of, toReread }) => (
          <li key={topic}>
            <strong>{topic}</strong>
            <span>
              {right} of {of}
            </span>
            <progress value={right} max={of} aria-label={topic} />
            {toReread.length > 0 && (
              <p>
                <span className="muted">Read again:</span>
                {toReread.map(({ id, number, title }) => (
                  <Link key={id} to={links.lesson(id)}>
                    {number}. {title}
                  </Link>
                ))}
              </p>
            )}
          </li>
        ))}
      </ul>
      <div className="row">
        {total < questions.length && (
          <Link className="button primary" to={links.missed()}>
            Take the missed ones again
          </Link>
        )}
        <button className="button" onClick={() => store.write(slots.exam(), undefined)}>
          New exam
        </button>
      </div>
    </section>
  );
}
