import type { ReactNode } from "react";
import { Link } from "wouter";
import { problemsOf, type LessonEntry, type ProblemEntry } from "../../../course/outline.ts";
import { slots } from "../../../progress/format.ts";
import { links } from "../../links.ts";
import { useStored } from "../../storage.ts";
import "./Practice.css";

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

function ProblemItem({ problem }: { problem: ProblemEntry }) {
  const isSolved = useStored(slots.problem(problem.id))?.solved;
  return (
    <Item to={links.problem(problem.id)} title={problem.title} summary={problem.summary}>
      {isSolved && (
        <span className="badge" data-tone="success">
          Solved
        </span>
      )}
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
          <strong>{title}</strong> <span className="muted">{summary}</span>
        </span>
        <span className="row">{children}</span>
      </Link>
    </li>
  );
}
