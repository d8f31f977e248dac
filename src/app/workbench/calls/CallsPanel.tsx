import { exchangeOfCall } from "../../../grading/answers.ts";
import type { Call } from "../../../trace/scenario.ts";
import type { Trace } from "../../../trace/trace.ts";
import { CallRow } from "./CallRow.tsx";
import "./CallsPanel.css";

interface Props {
  calls: Call[];
  trace?: Trace;
  onChange: (calls: Call[]) => void;
}

/** Requests to the program's own endpoints, sent in turn after its last line, as curl would. */
export function CallsPanel({ calls, trace, onChange }: Props) {
  const add = () => onChange([...calls, ...calls.slice(-1)]);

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
            onRemove={() => onChange(calls.toSpliced(index, 1))}
          />
        ))}
      </ol>
    </section>
  );
}
