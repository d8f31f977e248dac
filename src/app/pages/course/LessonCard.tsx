import type { ReactNode } from "react";
import { Link } from "wouter";
import { problemsOf, type LessonEntry, type ProblemEntry } from "../../../course/outline.ts";
import { slots } from "../../../progress/format.ts";
import { links } from "../../links.ts";
import { Prose } from "../../Prose.tsx";
import { useStored, useStoreValue } from "../../storage.ts";
import { isFinished } from "./standing.ts";

export function LessonCard({ lesson }: { lesson: LessonEntry }) {
  const best = useStored(slots.quiz(lesson.id))?.best;
  const isDone = useStoreValue(() => isFinished(lesson));
  return (
    <li className="lesson-card">
      <div>
        <p className="row">
          <span className="eyebrow">Lesson {lesson.number}</span>
          {isDone && (
            <span className="badge" data-tone="success">
              Finished
            </span>
          )}
        </p>
        <h3>
          <Link to={links.lesson(lesson.id)}>{lesson.title}</Link>
        </h3>
        <p className="muted">
          <Prose text={lesson.summary} />
        </p>
      </div>
      <ul className="bare-list">
        {problemsOf(lesson).map((problem) => (
          <ProblemStep key={problem.id} problem={problem} />
        ))}
        <Step to={links.quiz(lesson.id)} isDone={best !== undefined}>
          Quiz{best && `: ${best.right} of ${best.of}`}
        </Step>
      </ul>
    </li>
  );
}

function ProblemStep({ problem }: { problem: ProblemEntry }) {
  const isSolved = useStored(slots.problem(problem.id))?.solved ?? false;
  return (
    <Step to={links.problem(problem.id)} isDone={isSolved}>
      {problem.title}
      {isSolved && <span className="visually-hidden"> Solved</span>}
    </Step>
  );
}

function Step({ to, isDone, children }: { to: string; isDone: boolean; children: ReactNode }) {
  return (
    <li>
      <Link className="lesson-step" to={to} data-done={isDone}>
        <span aria-hidden>{isDone && "✓"}</span>
        <span>{children}</span>
      </Link>
    </li>
  );
}
