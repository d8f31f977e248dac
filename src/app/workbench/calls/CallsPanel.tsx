import { exchangeOfCall } from "../../../grading/answers.ts";
import type { Call } from "../../../trace/scenario.ts";
import type { Bench } from "../useWorkbench.ts";
import { CallRow } from "./CallRow.tsx";
import "./CallsPanel.css";

/** Requests to the program's own endpoints, sent in turn after its last line, as curl would. */
export function CallsPanel({ bench }: { bench: Bench }) {
  const { calls } = bench.draft;
  const trace = bench.drawable;
  const change = (changed: Call[]) => bench.edit({ calls: changed });
  if (calls.length === 0 || bench.visitor) return null;

  return (
    <section className="panel" aria-label="Call your app">
      <div className="panel-heading">
        <span className="eyebrow">Call your app</span>
        <button className="button quiet" onClick={() => change([...calls, ...calls.slice(-1)])}>
          Add a request
        </button>
      </div>
      <ol className="calls bare-list">
        {calls.map((call, index) => (
          <CallRow
            key={`${index} of ${calls.length}`}
            call={call}
            exchange={trace && exchangeOfCall(trace, index)}
            onChange={(changed) => change(calls.with(index, changed))}
            onRemove={() => change(calls.toSpliced(index, 1))}
          />
        ))}
      </ol>
    </section>
  );
}
