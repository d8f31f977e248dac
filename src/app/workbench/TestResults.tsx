import { tallyOf, type TestResult } from "../../trace/tests.ts";
import { clip } from "./clip.ts";
import "./TestResults.css";

const MOST_LISTED = 100;

const TONES = { passed: "success", failed: "error", skipped: undefined };

/** The program's own tests. Those that failed come first. */
export function TestResults({ tests }: { tests: TestResult[] }) {
  const failed = tests.filter(({ status }) => status === "failed");
  const listed = [...failed, ...tests.filter(({ status }) => status !== "failed")];
  return (
    <section className="panel" aria-label="Tests">
      <div className="panel-heading">
        <span className="eyebrow">Tests</span>
        <span className="badge" data-tone={failed.length > 0 ? "error" : "success"}>
          {tallyOf(tests)}
        </span>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <ul className="test-results" tabIndex={0}>
        {listed.slice(0, MOST_LISTED).map(({ name, status, message, line }, index) => (
          <li key={index}>
            <span className="badge" data-tone={TONES[status]}>
              {status}
            </span>
            <span>
              {clip(name)} {line !== undefined && <span className="muted">line {line}</span>}
            </span>
            {message && <pre>{clip(message)}</pre>}
          </li>
        ))}
      </ul>
    </section>
  );
}
