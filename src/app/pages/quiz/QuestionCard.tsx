import { useId, useMemo, useRef, useState, type SubmitEvent } from "react";
import { Link } from "wouter";
import type { LessonEntry } from "../../../course/outline.ts";
import { shuffledOptions } from "../../../course/quiz.ts";
import type { Option, Question } from "../../../course/schema.ts";
import { CodeBlock } from "../../../editor/CodeBlock.tsx";
import { links } from "../../links.ts";
import { Prose } from "../../Prose.tsx";
import { useLanguage } from "../../storage.ts";
import { useShippedRuns } from "../../workbench/useShippedRuns.ts";
import { RequestSketch } from "./RequestSketch.tsx";

/** Stands for a question that was still open at the end. */
export const NO_ANSWER = "";

interface Props {
  question: Question;
  number: number;
  seed: number;
  place: string;
  /** The id of the option that the learner gave. */
  answer?: string;
  /** Without it there is no Answer button, as in an exam, which is handed in whole. */
  onAnswer?: (option: string) => void;
  /** For a page that keeps the choice itself. */
  choice?: { picked?: string; onPick: (option: string) => void };
  /** Linked to after the answer, for a question that is away from its lesson. */
  lesson?: LessonEntry;
}

export function QuestionCard(props: Props) {
  const { question, number, seed, place, answer, onAnswer, choice, lesson } = props;
  const id = useId();
  const language = useLanguage();
  const outcome = useRef<HTMLOutputElement>(null);
  const [ownPick, setOwnPick] = useState<string>();
  const { picked, onPick } = choice ?? { picked: ownPick, onPick: setOwnPick };
  const isAnswered = answer !== undefined;

  const options = useMemo(() => shuffledOptions(question, seed), [question, seed]);
  const drawn = useMemo(() => options.flatMap((option) => option.drawnFrom ?? []), [options]);
  const traces = useShippedRuns(drawn) ?? [];
  const span = Math.max(...traces.map((trace) => trace.duration));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!picked || !onAnswer) return;
    onAnswer(picked);
    outcome.current?.focus({ preventScroll: true });
  }

  function toneOf(option: Option): string | undefined {
    if (isAnswered && option.id === question.key) return "success";
    return option.id === answer ? "error" : undefined;
  }

  return (
    <form className="question card stack" aria-label={`Question ${number}`} onSubmit={submit}>
      <div>
        <p className="eyebrow">Question {number}</p>
        <h2 id={id}>
          <Prose text={question.prompt} />
        </h2>
      </div>
      {question.program && (
        <div className="code-well">
          <CodeBlock source={question.program.sources[language]} />
        </div>
      )}
      <fieldset aria-labelledby={id} disabled={isAnswered}>
        {options.map((option, index) => (
          <label key={option.id} className="option" data-tone={toneOf(option)}>
            <input
              type="radio"
              name={id}
              checked={(answer ?? picked) === option.id}
              onChange={() => onPick(option.id)}
            />
            <span>
              <Prose text={option.text} />
              {isAnswered && option.id === question.key && <b className="badge">Right answer</b>}
              {toneOf(option) === "error" && <b className="badge">Your answer</b>}
              {traces[index] && <RequestSketch trace={traces[index]} span={span} />}
              {isAnswered && (
                <small>
                  <Prose text={option.explanation} />
                </small>
              )}
            </span>
          </label>
        ))}
      </fieldset>
      <div className="row">
        {!isAnswered && onAnswer && (
          <button className="button primary" disabled={!picked}>
            Answer
          </button>
        )}
        <output ref={outcome} tabIndex={-1}>
          {isAnswered && outcomeOf(question, answer)}
        </output>
        {isAnswered && question.program && (
          <Link to={links.playground(place)}>Open it in the playground</Link>
        )}
        {isAnswered && lesson && (
          <Link to={links.lesson(lesson.id)}>
            Lesson {lesson.number}: {lesson.title}
          </Link>
        )}
      </div>
    </form>
  );
}

function outcomeOf(question: Question, answer: string): string {
  if (answer === question.key) return "That is right.";
  return question.options.some(({ id }) => id === answer) ? "Not quite." : "Not answered.";
}
