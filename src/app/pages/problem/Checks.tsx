import { useEffect, useRef } from "react";
import { Link } from "wouter";
import { lessonOf, type ProblemEntry } from "../../../course/outline.ts";
import type { Problem } from "../../../course/schema.ts";
import { allPassed, type Shortfall } from "../../../grading/grade.ts";
import { links } from "../../links.ts";
import { Notice } from "../../Notice.tsx";
import { Prose } from "../../Prose.tsx";
import { clip } from "../../workbench/clip.ts";
import { runShipped } from "../../workbench/runs.ts";
import type { Bench } from "../../workbench/useWorkbench.ts";
import type { Grading } from "./useGrading.ts";
import { useProblemProgress } from "./useProblemProgress.ts";

interface Props {
  entry: ProblemEntry;
  problem: Problem;
  bench: Bench;
  grading: Grading;
}

export function Checks({ entry, problem, bench, grading }: Props) {
  const { verdicts, isStale, isChecking } = grading;
  const heading = useRef<HTMLHeadingElement>(null);
  const [{ solved }] = useProblemProgress(entry.id);
  const passesNow = verdicts && allPassed(verdicts) && !isStale;
  const firstFailed = verdicts?.find((verdict) => verdict.shortfall);

  useEffect(() => {
    if (!verdicts) return;
    heading.current?.scrollIntoView({ block: "start" });
    heading.current?.focus({ preventScroll: true });
  }, [verdicts]);

  async function compareWithSolution() {
    const { language } = bench.id;
    const trace = await runShipped(language, {
      ...bench.draft,
      source: problem.solution[language],
    });
    bench.visit(undefined);
    bench.pin({ label: "Model solution", trace });
    revealResults();
  }

  return (
    <section className="checks stack" aria-label="Checks" aria-busy={isChecking}>
      <h2 ref={heading} tabIndex={-1}>
        Checks <span className="muted">{summaryOf(grading)}</span>
      </h2>
      {(passesNow || (solved && !verdicts)) && (
        <Notice
          tone="success"
          actions={
            <>
              <button className="button" onClick={() => void compareWithSolution()}>
                Compare with the model solution
              </button>
              <NextStep entry={entry} />
            </>
          }
        >
          <strong>Solved.</strong>{" "}
          {passesNow ? "Your answer passes every check." : "You have passed these checks before."}
        </Notice>
      )}
      <ul className="bare-list">
        {problem.checks.map(({ title }, index) => {
          const verdict = verdicts?.[index];
          const tone = verdict && (verdict.shortfall ? "error" : "success");
          return (
            <li key={title} className="check" data-tone={tone}>
              <span className="check-mark" aria-hidden>
                {verdict && (verdict.shortfall ? "✕" : "✓")}
              </span>
              {verdict?.shortfall ? (
                <details open={verdict === firstFailed}>
                  <summary>
                    <span className="visually-hidden">Failed: </span>
                    {title}
                  </summary>
                  <ShortfallView shortfall={verdict.shortfall} />
                  <button
                    className="button"
                    disabled={isStale}
                    onClick={() => {
                      bench.visit({ label: title, trace: verdict.trace });
                      revealResults();
                    }}
                  >
                    Show its timeline
                  </button>
                </details>
              ) : (
                <p>
                  {verdict && <span className="visually-hidden">Passed: </span>}
                  {title}
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** On a narrow screen the timeline is far below the checks. */
function revealResults(): void {
  document.querySelector(".results")?.scrollIntoView({ block: "nearest" });
}

function summaryOf({ verdicts, isStale, isChecking }: Grading): string {
  if (isChecking) return "Checking…";
  if (!verdicts) return "Not checked yet";
  const passed = verdicts.filter((verdict) => !verdict.shortfall).length;
  return `${passed} of ${verdicts.length} passed${isStale ? ", before your last change" : ""}`;
}

function ShortfallView({ shortfall }: { shortfall: Shortfall }) {
  return (
    <dl className="shortfall">
      <dt className="eyebrow">Expected</dt>
      <dd>
        <Prose text={shortfall.expected} />
      </dd>
      <dt className="eyebrow">What happened</dt>
      <dd>
        <Prose text={clip(shortfall.actual)} />
      </dd>
      {shortfall.advice && (
        <>
          <dt className="eyebrow">Why</dt>
          <dd>
            <Prose text={shortfall.advice} />
          </dd>
        </>
      )}
    </dl>
  );
}

function NextStep({ entry }: { entry: ProblemEntry }) {
  const lesson = lessonOf(entry);
  if (!lesson) return null;
  const next = lesson.problems.at(lesson.problems.indexOf(entry.id) + 1);
  return (
    <Link className="button primary" to={next ? links.problem(next) : links.quiz(lesson.id)}>
      {next ? "Next problem" : "Take the quiz"}
    </Link>
  );
}
