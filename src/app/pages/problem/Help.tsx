import type { Problem } from "../../../course/schema.ts";
import { CodeBlock } from "../../../editor/CodeBlock.tsx";
import { Prose } from "../../Prose.tsx";
import type { Bench } from "../../workbench/useWorkbench.ts";
import { Article } from "../Article.tsx";
import { useProblemProgress } from "./useProblemProgress.ts";

interface Props {
  id: string;
  problem: Problem;
  bench: Bench;
}

/** Hints one at a time, and the solution. Looking at either leaves the learner's code alone. */
export function Help({ id, problem, bench }: Props) {
  const [{ hintsShown, solutionShown }, record] = useProblemProgress(id);
  const { hints } = problem;
  const source = problem.solution[bench.id.language];

  return (
    <section className="stack" aria-label="Help">
      <h2>Help</h2>
      <ol className="hints" aria-live="polite">
        {hints.slice(0, hintsShown).map((hint) => (
          <li key={hint}>
            <Prose text={hint} />
          </li>
        ))}
      </ol>
      <div className="row">
        {hintsShown < hints.length && (
          <button className="button" onClick={() => record({ hintsShown: hintsShown + 1 })}>
            Show hint {hintsShown + 1} of {hints.length}
          </button>
        )}
        <button className="button" onClick={() => record({ solutionShown: !solutionShown })}>
          {solutionShown ? "Hide solution" : "Show solution"}
        </button>
      </div>
      {solutionShown && (
        <>
          <div className="code-well">
            <CodeBlock source={source} />
          </div>
          <Article Text={problem.Explanation} />
          <div>
            <button
              className="button"
              onClick={() => bench.replace({ ...bench.draft, source }, "solution")}
            >
              Put the solution in the editor
            </button>
          </div>
        </>
      )}
    </section>
  );
}
