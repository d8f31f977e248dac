import { exchangeOfCall } from "../../../grading/answers.ts";
import type { Call } from "../../../trace/scenario.ts";
import type { Trace } from "../../../trace/trace.ts";
import { CallRow } from "./CallRow.tsx";
import "./CallsPanel.css";

interface Props {
  calls: Call[];
  trace?: Trace;
  /** Shows the panel even when it has no calls. */
  isOffered: boolean;
  onChange: (calls: Call[]) => void;
}

/** Requests to the program's own endpoints, sent in turn after its last line, as curl would. */
export function CallsPanel({ calls, trace, isOffered, onChange }: Props) {
  if (calls.length === 0 && !isOffered) return null;
  const add = () => onChange([...calls, calls.at(-1) ?? { method: "GET", path: "/" }]);

  return (
    <section className="panel" aria-label="Call your app">
      <div className="panel-heading">
        <span className="eyebrow">Call your app</span>
        <button className="button quiet" onClick={add}>
          Add a request
        </button>
      </div>
      <ol className="calls bare-list">
        {calls.map((call, index) => (
          <CallRow
            key={`${index} of ${calls.length}`}
            call={call}
            exchange={trace && exchangeOfCall(trace, index)}
            onChange={(changed) => onChange(calls.with(index, changed))}
            onRemove={
              isOffered || calls.length > 1 ? () => onChange(calls.toSpliced(index, 1)) : undefined
            }
          />
        ))}
      </ol>
    </section>
  );
}
