import { useState } from "react";
import { lessons, parts, problemsOf } from "../../../course/outline.ts";
import { useStoreValue } from "../../storage.ts";
import { GuidePage } from "./GuidePage.tsx";
import { ProblemItem } from "./Practice.tsx";
import { PROBLEM_STATES, stateOfProblem } from "./standing.ts";

const rows = lessons.flatMap((lesson) =>
  problemsOf(lesson).map((problem) => ({ lesson, problem })),
);

const FILTERS = {
  Topic: parts,
  Level: ["easy", "medium", "hard"],
  Kind: [...new Set(rows.map(({ problem }) => problem.kind))],
  State: PROBLEM_STATES,
};
type Filter = keyof typeof FILTERS;
type Choices = Partial<Record<Filter, string>>;

/** Kept while the tab lives, so that the list is as it was after a visit to a problem. */
let lastChoices: Choices = {};

export const page = () => <ProblemsPage />;

function ProblemsPage() {
  const [choices, setChoices] = useState(lastChoices);
  const choose = (next: Choices) => setChoices((lastChoices = next));
  const states = useStoreValue(() => rows.map(({ problem }) => stateOfProblem(problem.id)).join());
  const filters = Object.keys(FILTERS) as Filter[];

  const shown = rows.filter(({ lesson, problem }, index) => {
    const State = states.split(",")[index];
    const values = { Topic: lesson.part, Level: problem.level, Kind: problem.kind, State };
    return filters.every((filter) => !choices[filter] || choices[filter] === values[filter]);
  });

  return (
    <GuidePage
      title="Problems"
      lead="Each is graded on what your code does, in several worlds with different data and faults."
    >
      <div className="problem-filters row">
        {filters.map((filter) => (
          <label key={filter}>
            <span className="eyebrow">{filter}</span>
            <select
              className="field"
              value={choices[filter] ?? ""}
              onChange={(event) => choose({ ...choices, [filter]: event.target.value })}
            >
              <option value="">any</option>
              {FILTERS[filter].map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        ))}
        <output className="muted">
          {shown.length} of {rows.length} problems
        </output>
      </div>
      {shown.length > 0 ? (
        <ul className="practice bare-list card">
          {shown.map(({ lesson, problem }) => (
            <ProblemItem key={problem.id} problem={problem} lesson={lesson} />
          ))}
        </ul>
      ) : (
        <p>
          No problem fits these choices.{" "}
          <button className="link-button" onClick={() => choose({})}>
            Show all
          </button>
        </p>
      )}
    </GuidePage>
  );
}
