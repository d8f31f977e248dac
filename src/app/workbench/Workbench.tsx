import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from "react";
import { CodeEditor } from "../../editor/CodeEditor.tsx";
import type { Focus, ViewName } from "../../timeline/Timeline.tsx";
import { Splitter } from "../Splitter.tsx";
import { DraftNotices } from "./DraftNotices.tsx";
import { Drawer } from "./Drawer.tsx";
import { Remarks, remarksOn } from "./Remarks.tsx";
import { Results, type Layout } from "./Results.tsx";
import { useHasAnyResult } from "./runs.ts";
import type { Bench } from "./useWorkbench.ts";
import "./Workbench.css";

interface Props {
  bench: Bench;
  layout: Layout;
  /** The start of the toolbar. */
  heading: ReactNode;
  /** The main action, where that is not Run. */
  actions?: ReactNode;
  /** Asked in place of the result, until the first run. */
  question?: string;
  view?: ViewName;
}

export function Workbench({ bench, layout, heading, actions, question, view }: Props) {
  const root = useRef<HTMLElement>(null);
  const [focus, setFocus] = useState<Focus>({});
  const [selectedLine, setSelectedLine] = useState<number>();

  const hasAnyResult = useHasAnyResult(bench.result !== undefined);
  const trace = bench.visitor?.trace ?? bench.result?.trace;
  const remarks = useMemo(() => (trace ? remarksOn(trace) : []), [trace]);
  const marks = useMemo(
    () => remarks.flatMap(({ line, ...rest }) => (line === undefined ? [] : [{ line, ...rest }])),
    [remarks],
  );

  const [focusedTrace, setFocusedTrace] = useState(trace);
  if (focusedTrace !== trace) {
    setFocusedTrace(trace);
    setFocus({});
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isOurs = layout !== "inline" || root.current?.contains(event.target as Node);
    if (!isOurs || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    bench.run();
  });
  useEffect(() => {
    // Captured, because Monaco has its own use for these keys.
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  }, []);

  function showLine(line: number) {
    setFocus({ ...focus, line });
    setSelectedLine(line);
  }

  return (
    <section
      ref={root}
      className="workbench card"
      data-layout={layout}
      data-stale={!bench.visitor && bench.drawable !== trace}
      aria-label={bench.title}
    >
      <div className="workbench-toolbar">
        <div className="row workbench-heading">{heading}</div>
        <div className="row">
          <button className="button quiet" disabled={bench.isOriginal} onClick={bench.reset}>
            Reset
          </button>
          <button
            className={actions ? "button" : "button primary"}
            title="Ctrl+Enter, or ⌘+Enter"
            aria-keyshortcuts="Control+Enter Meta+Enter"
            onClick={bench.run}
          >
            <svg width={9} height={10} viewBox="0 0 9 10" aria-hidden>
              <path d="M0 0l9 5-9 5z" fill="currentColor" />
            </svg>
            Run
          </button>
          {actions}
        </div>
      </div>
      <div className="workbench-panes">
        <div className="workbench-code">
          <CodeEditor
            label="Program"
            language={bench.id.language}
            value={bench.draft.source}
            marks={marks}
            line={focus.line}
            mayLoadMonaco={bench.isHeldAfterCrash || (hasAnyResult && !bench.isAsleep)}
            onChange={(source) => bench.edit({ source })}
            onSelectLine={setSelectedLine}
          />
          <DraftNotices bench={bench} />
          <Remarks remarks={remarks} onShowLine={showLine} />
          <Drawer bench={bench} />
        </div>
        {layout === "tall" ? (
          <Splitter key="rows" label="Height of the code" initial={55} between="rows" />
        ) : (
          <Splitter label="Width of the code" initial={layout === "wide" ? 45 : 50} />
        )}
        <Results
          bench={bench}
          question={question}
          view={view}
          layout={layout}
          step={focus.step}
          selectedLine={selectedLine}
          onFocus={setFocus}
        />
      </div>
    </section>
  );
}
