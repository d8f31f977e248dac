import type { ReactNode } from "react";
import { Link } from "wouter";
import { problemsOf, type LessonEntry, type ProblemEntry } from "../../../course/outline.ts";
import { slots } from "../../../progress/format.ts";
import { links } from "../../links.ts";
import { Prose } from "../../Prose.tsx";
import { useStored, useStoreValue } from "../../storage.ts";
import "./Practice.css";
import { stateOfProblem } from "./standing.ts";

/** A lesson's problems and quiz, with how far the learner has come in each. */
export function Practice({ lesson }: { lesson: LessonEntry }) {
  const best = useStored(slots.quiz(lesson.id))?.best;
  return (
    <ul className="practice bare-list card">
      {problemsOf(lesson).map((problem) => (
        <ProblemItem key={problem.id} problem={problem} />
      ))}
      <Item
        to={links.quiz(lesson.id)}
        title="Quiz"
        summary="Check what you have learned, in about five minutes."
      >
        {best && (
          <span className="badge" data-tone={best.right === best.of ? "success" : "info"}>
            Best: {best.right} of {best.of}
          </span>
        )}
      </Item>
    </ul>
  );
}

/** Away from its lesson, a problem says which that is. */
export function ProblemItem({ problem, lesson }: { problem: ProblemEntry; lesson?: LessonEntry }) {
  const state = useStoreValue(() => stateOfProblem(problem.id));
  return (
    <Item to={links.problem(problem.id)} title={problem.title} summary={problem.summary}>
      {state !== "not started" && (
        <span className="badge" data-tone={state === "solved" ? "success" : "info"}>
          {state === "solved" ? "Solved" : "Started"}
        </span>
      )}
      {lesson && <span className="badge">Lesson {lesson.number}</span>}
      <span className="badge">{problem.level}</span>
    </Item>
  );
}

interface ItemProps {
  to: string;
  title: string;
  summary: string;
  children: ReactNode;
}

function Item({ to, title, summary, children }: ItemProps) {
  return (
    <li>
      <Link to={to}>
        <span>
          <strong>{title}</strong>{" "}
          <span className="muted">
            <Prose text={summary} />
          </span>
        </span>
        <span className="row">{children}</span>
      </Link>
    </li>
  );
}
