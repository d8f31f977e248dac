import { memo } from "react";
import { Timeline, type Focus, type ViewName } from "../../timeline/Timeline.tsx";
import type { Outcome, Trace } from "../../trace/trace.ts";
import { Notice } from "../Notice.tsx";
import { TestResults } from "./TestResults.tsx";
import { CallsPanel } from "./calls/CallsPanel.tsx";
import { Console } from "./Console.tsx";
import "./Results.css";
import { ServerPanel } from "./server/ServerPanel.tsx";
import { ServiceRecords } from "./ServiceRecords.tsx";
import type { Bench } from "./useWorkbench.ts";

// Scrubbing redraws the editor and the console on every frame, and need not redraw this.
const SteadyTimeline = memo(Timeline);

const FIRST_CALL = { method: "GET", path: "/" };

/** `inline` sits in a text and grows to fit; `wide` and `tall` fill the room that they are given. */
export type Layout = "inline" | "wide" | "tall";

interface Props {
  bench: Bench;
  question?: string;
  view?: ViewName;
  layout: Layout;
  /** The step at the timeline's cursor. */
  step?: number;
  selectedLine?: number;
  onFocus: (focus: Focus) => void;
}

export function Results(props: Props) {
  const { bench, question, view, layout, step, selectedLine } = props;
  const { visitor, pinned, result } = bench;
  const { calls } = bench.draft;
  const trace = visitor?.trace ?? result?.trace;
  const drawn = visitor?.trace ?? bench.drawable;
  // Only the wide layout has room for panels with nothing to show.
  const isCompact = layout !== "wide";
  const showsConsole = !isCompact || Boolean(trace?.console.length);
  // In the tall layout these follow the timeline, which they would push out of sight.
  const serverAndCalls = (
    <>
      <ServerPanel bench={bench} />
      <CallsPanel bench={bench} />
    </>
  );

  return (
    <div className="results" aria-busy={bench.isBusy}>
      <div className="panel-heading">
        <Status trace={trace} isBusy={bench.isBusy} />
        {calls.length === 0 && !(isCompact && bench.isOriginal) && (
          <button className="button quiet" onClick={() => bench.edit({ calls: [FIRST_CALL] })}>
            Call your app
          </button>
        )}
        <button
          className="button quiet"
          disabled={!drawn}
          onClick={() => bench.pin(pinned ? undefined : drawn && { label: "Pinned", trace: drawn })}
        >
          {pinned ? "Stop comparing" : "Pin to compare"}
        </button>
      </div>
      {visitor && (
        <Notice
          tone="info"
          actions={
            <button className="button" onClick={() => bench.visit(undefined)}>
              Close
            </button>
          }
        >
          This is the run for the check <strong>{visitor.label}</strong>.
        </Notice>
      )}
      {drawn && trace && drawn !== trace && (
        <p className="results-outdated">What follows is from the last program that ran.</p>
      )}
      {layout !== "tall" && serverAndCalls}
      {trace?.tests && <TestResults tests={trace.tests} />}
      {drawn ? (
        <div className="results-timeline">
          <SteadyTimeline
            trace={drawn}
            pinned={pinned?.trace}
            pinnedLabel={pinned?.label}
            initialView={view}
            line={selectedLine}
            onFocus={props.onFocus}
          />
        </div>
      ) : (
        <Placeholder question={bench.isHeld ? question : undefined} />
      )}
      {layout === "tall" && serverAndCalls}
      {trace && <ServiceRecords records={trace.serviceRecords} />}
      {showsConsole && <Console trace={trace} step={step} />}
    </div>
  );
}

const OUTCOMES: Record<Outcome, { tone: string; words: (millis: number) => string }> = {
  completed: { tone: "success", words: (millis) => `Finished at ${millis} ms` },
  failed: { tone: "error", words: (millis) => `Failed at ${millis} ms` },
  stopped: { tone: "warning", words: () => "Stopped by a limit" },
  invalid: { tone: "error", words: () => "Does not compile" },
};

function Status({ trace, isBusy }: { trace?: Trace; isBusy: boolean }) {
  const outcome = trace && OUTCOMES[trace.outcome];
  return (
    <output className="results-status" data-tone={outcome?.tone} data-busy={isBusy}>
      {trace ? outcome?.words(trace.duration) : isBusy ? "Starting…" : "Ready"}
    </output>
  );
}

function Placeholder({ question }: { question?: string }) {
  return (
    <div className="results-placeholder">
      {question && <p className="eyebrow">Predict</p>}
      {question && <p className="results-question">{question}</p>}
      <p className="muted">
        {question ? "Make your guess, then press Run." : "The timeline appears here."}
      </p>
    </div>
  );
}
