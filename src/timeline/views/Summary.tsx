import { memo } from "react";
import { compareRuns } from "../explain/compare.ts";
import { describeCut } from "../explain/describe.ts";
import { type Finding, findingsOf } from "../explain/findings.ts";
import type { Run } from "../run.ts";
import "./summary.css";

interface Props {
  runs: readonly Run[];
  pinnedLabel: string;
  onFinding(finding: Finding): void;
}

/** What to know before reading the diagram. For a plain run that went well, that is nothing. */
export const Summary = memo(function Summary({ runs, pinnedLabel, onFinding }: Props) {
  const [current, pinned] = runs;
  const findings = findingsOf(current);

  return (
    <>
      {runs.map(
        (run, index) =>
          run.trace.cut && (
            <p key={index} className="tl-notice" role="note">
              {index > 0 && `${pinnedLabel}: `}
              {describeCut(run)}
            </p>
          ),
      )}
      {pinned && (
        <dl className="tl-comparison" aria-label="Comparison">
          {compareRuns(current, pinned).map((difference) => (
            <div key={difference.aspect} data-same={difference.isSame}>
              <dt>
                {difference.aspect}: <strong>{difference.verdict}</strong>
              </dt>
              <dd title={difference.current}>
                <span>Now</span> {difference.current}
              </dd>
              <dd title={difference.pinned}>
                <span>{pinnedLabel}</span> {difference.pinned}
              </dd>
              {difference.note && <dd title={difference.note}>{difference.note}</dd>}
            </div>
          ))}
        </dl>
      )}
      {findings.length > 0 && (
        <ul className="tl-findings" aria-label="Worth a look">
          {findings.map((finding) => (
            <li key={finding.text}>
              <button type="button" data-tone={finding.tone} onClick={() => onFinding(finding)}>
                {finding.text}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
});
