import { memo, useEffect, useRef, useState } from "react";
import type { ConsoleEntry, Trace } from "../../trace/trace.ts";
import "./Console.css";
import { clip } from "./clip.ts";

/** A flood is shown a page at a time, so drawing it costs no more than drawing this many lines. */
const PAGE_SIZE = 500;
const NO_ENTRIES: ConsoleEntry[] = [];

interface Props {
  trace?: Trace;
  /** Lines logged after this step are greyed, as not yet written. */
  step?: number;
}

export function Console({ trace, step }: Props) {
  const entries = trace?.console ?? NO_ENTRIES;
  const log = useRef<HTMLDivElement>(null);
  const [turned, setTurned] = useState<{ page: number; trace?: Trace; step?: number }>();

  const written = step === undefined ? entries.length : countUpTo(entries, step);
  const pageAtCursor = step === undefined ? 0 : Math.floor(Math.max(written - 1, 0) / PAGE_SIZE);
  const page =
    turned && turned.trace === trace && turned.step === step ? turned.page : pageAtCursor;
  const lastPage = Math.ceil(entries.length / PAGE_SIZE) - 1;
  const first = page * PAGE_SIZE;
  const shown = entries.slice(first, first + PAGE_SIZE);

  const latestRow = step === undefined ? 0 : written - 1 - first;
  useEffect(() => {
    const row = log.current?.children[latestRow];
    const bottom = row instanceof HTMLElement ? row.offsetTop + row.offsetHeight : 0;
    log.current?.scrollTo({ top: latestRow > 0 ? bottom - log.current.clientHeight : 0 });
  }, [latestRow, page]);

  const turnTo = (label: string, target: number) => (
    <button
      className="button quiet"
      disabled={target === page || target < 0 || target > lastPage}
      onClick={() => setTurned({ page: target, trace, step })}
    >
      {label}
    </button>
  );

  return (
    <div className="panel">
      <div className="panel-heading">
        <span className="eyebrow">Console</span>
        {lastPage > 0 && (
          <div className="row muted">
            {first + 1}–{first + shown.length} of {entries.length.toLocaleString("en")} lines
            {turnTo("First", 0)}
            {turnTo("Earlier", page - 1)}
            {turnTo("Later", page + 1)}
            {turnTo("Last", lastPage)}
          </div>
        )}
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <div ref={log} className="console" role="log" aria-label="Console" tabIndex={0}>
        {shown.map((entry, index) => (
          <Line key={first + index} entry={entry} isWritten={first + index < written} />
        ))}
        {trace?.error && (
          <div className="console-line" data-level="error">
            <span className="console-time" />
            <pre>
              {trace.error.line !== undefined && `Line ${trace.error.line}: `}
              {clip(trace.error.message)}
            </pre>
          </div>
        )}
      </div>
    </div>
  );
}

function countUpTo(entries: ConsoleEntry[], step: number): number {
  return entries.findLastIndex((entry) => entry.step <= step) + 1;
}

const Line = memo(function Line({ entry, isWritten }: { entry: ConsoleEntry; isWritten: boolean }) {
  return (
    <div
      className="console-line"
      data-level={entry.level}
      data-source={entry.source}
      data-written={isWritten}
    >
      <span className="console-time">{entry.at} ms </span>
      <pre>
        {entry.source === "framework" && <span className="badge">framework</span>}
        {clip(entry.text)}
      </pre>
    </div>
  );
});
