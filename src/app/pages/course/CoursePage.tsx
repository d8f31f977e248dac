import { Link } from "wouter";
import { lessons, parts, problems } from "../../../course/outline.ts";
import { links } from "../../links.ts";
import { useStoreValue } from "../../storage.ts";
import { ContinueLink } from "../ContinueLink.tsx";
import "./CoursePage.css";
import { GuidePage } from "./GuidePage.tsx";
import { LessonCard } from "./LessonCard.tsx";
import { hasTakenQuiz, isFinished, stateOfProblem } from "./standing.ts";

export const page = () => <CoursePage />;

function CoursePage() {
  return (
    <GuidePage
      title="The course"
      lead={
        <>
          For developers who know Java and a little Spring. A lesson takes about ten minutes, and is
          finished when you have solved its problems and taken its quiz. Your work is saved in this
          browser, and you can <Link to={links.saved}>move it to another</Link>.
        </>
      }
    >
      <section className="course-standing card" aria-label="Your progress">
        <Tally of={lessons} counts={isFinished} words="lessons finished" />
        <Tally
          of={problems}
          counts={({ id }) => stateOfProblem(id) === "solved"}
          words="problems solved"
        />
        <Tally of={lessons} counts={hasTakenQuiz} words="quizzes taken" />
        <ContinueLink />
      </section>
      {parts.map((part) => (
        <section key={part} className="course-part stack">
          <h2>{part}</h2>
          <ol className="bare-list card">
            {lessons
              .filter((lesson) => lesson.part === part)
              .map((lesson) => (
                <LessonCard key={lesson.id} lesson={lesson} />
              ))}
          </ol>
        </section>
      ))}
    </GuidePage>
  );
}

function Tally<T>({ of, counts, words }: { of: T[]; counts: (item: T) => boolean; words: string }) {
  const count = useStoreValue(() => of.filter(counts).length);
  return (
    <p>
      <strong>
        {count} of {of.length}
      </strong>{" "}
      <span className="muted">{words}</span>
      <progress value={count} max={of.length} aria-label={words} />
    </p>
  );
}
