import { Link } from "wouter";
import { lessonOf, problems, type ProblemEntry } from "../../../course/outline.ts";
import type { Problem } from "../../../course/schema.ts";
import { useNoteVisit } from "../../last-visit.ts";
import { links } from "../../links.ts";
import type { Params } from "../../routes.tsx";
import { notFound } from "../../shell/ErrorPage.tsx";
import { Splitter } from "../../Splitter.tsx";
import { useMediaQuery } from "../../useMediaQuery.ts";
import { useWorkbench } from "../../workbench/useWorkbench.ts";
import { Workbench } from "../../workbench/Workbench.tsx";
import { Article } from "../Article.tsx";
import { Checks } from "./Checks.tsx";
import { Help } from "./Help.tsx";
import "./ProblemPage.css";
import { useGrading } from "./useGrading.ts";
import { useProblemProgress } from "./useProblemProgress.ts";

interface Props {
  entry: ProblemEntry;
  problem: Problem;
}

export async function page({ id }: Params) {
  const entry = problems.find((problem) => problem.id === id) ?? notFound("problem");
  return <ProblemPage key={id} entry={entry} problem={await entry.load()} />;
}

function ProblemPage({ entry, problem }: Props) {
  const bench = useWorkbench(`problem/${entry.id}`, problem.starter);
  const [progress, record] = useProblemProgress(entry.id);
  const grading = useGrading(bench, problem.checks, () => record({ solved: true }));
  useNoteVisit(links.problem(entry.id), entry.title);
  const lesson = lessonOf(entry);
  const hasRoomForThreeColumns = useMediaQuery("(width >= 100rem)");

  return (
    <div className="problem fills-window">
      <title>{`${entry.title} · Fluxlab`}</title>
      <div className="problem-text">
        <header>
          {lesson && (
            <Link to={links.lesson(lesson.id)}>
              Lesson {lesson.number}: {lesson.title}
            </Link>
          )}
          <h1>{entry.title}</h1>
          <div className="row">
            <span className="badge">{entry.level}</span>
            <span className="badge">{entry.kind}</span>
            {progress.solved && (
              <span className="badge" data-tone="success">
                Solved
              </span>
            )}
          </div>
        </header>
        <Article Text={problem.Statement} />
        <Checks entry={entry} problem={problem} bench={bench} grading={grading} />
        <Help id={entry.id} problem={problem} bench={bench} />
      </div>
      <Splitter label="Width of the problem" initial={33} />
      <Workbench
        bench={bench}
        layout={hasRoomForThreeColumns ? "wide" : "tall"}
        view="requests"
        heading={<strong>{problem.starter.title}</strong>}
        actions={
          <button className="button primary" onClick={grading.check}>
            Check my answer
          </button>
        }
      />
    </div>
  );
}
