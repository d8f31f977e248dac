import { useMemo } from "react";
import type { Trace } from "../../trace/trace.ts";
import { pathOf, recordAt } from "../explain/records.ts";
import { formatNumber } from "../format.ts";
import { type Cell, type Log, logsAt, type Reader, type Track } from "../layout/logs.ts";
import { shortContent } from "../rows/topics.ts";
import "./logs.css";

interface Props {
  trace: Trace;
  /** The last event that has happened at the cursor. */
  step?: number;
  selected?: number;
  onStep(step: number): void;
}

/** The broker as it stands at the cursor: each partition's log, and each group's two cursors on it. */
export default function TopicLogs({ trace, step, selected, onStep }: Props) {
  const logs = useMemo(() => logsAt(trace, step), [trace, step]);
  const path = useMemo(() => {
    const record = selected === undefined ? undefined : recordAt(trace.kafka!, selected);
    return new Set(record && pathOf(trace.kafka!, record));
  }, [trace, selected]);

  const cellOf = (log: Log) => (cell: Cell) => (
    <li key={cell.offset} className="tl-cell">
      {cell.record ? (
        <button
          type="button"
          className="tl-record"
          data-tone={cell.isDuplicate ? "warning" : "value"}
          aria-pressed={path.has(cell.record)}
          aria-label={describeCell(log, cell)}
          title={describeCell(log, cell)}
          disabled={cell.record.step >= trace.events.length}
          onClick={() => onStep(cell.record!.step)}
        >
          <small>
            <b>{cell.offset}</b> {noteOn(log, cell)}
          </small>
          <span>{shortContent(cell.record.value)}</span>
        </button>
      ) : (
        <span className="tl-record" aria-hidden>
          <small>{cell.offset}</small>
        </span>
      )}
      {cell.tracks.map((track, index) => (
        <TrackView key={index} track={track} />
      ))}
    </li>
  );

  return (
    <section className="tl-logs" aria-label="Partitions">
      <div className="tl-scroller">
        {logs.map((log, index) => (
          <div
            key={log.name}
            className="tl-partition"
            data-first={log.topic !== logs[index - 1]?.topic}
          >
            <div className="tl-readers">
              <p className="tl-partition-name">
                {log.topic} <small>partition {log.name.slice(log.topic.length + 1)}</small>
              </p>
              {log.readers.map((reader) => (
                <ReaderView key={reader.group} reader={reader} />
              ))}
              {log.readers.length === 0 && <p className="tl-reader">no reader</p>}
            </div>
            <ol className="tl-cells" aria-label={log.name}>
              {log.earlier > 0 && <li className="tl-more">{formatNumber(log.earlier)} earlier</li>}
              {log.cells.map(cellOf(log))}
              {log.later > 0 && <li className="tl-more">{formatNumber(log.later)} more</li>}
            </ol>
          </div>
        ))}
      </div>
      <p className="tl-logs-key" aria-hidden>
        <span>
          <i data-cursor="committed" /> committed offset
        </span>
        <span>
          <i data-cursor="position" /> position
        </span>
        <span>×2 deliveries</span>
        <span>✕ failed</span>
      </p>
    </section>
  );
}

function ReaderView({ reader: { name, owner, committed, position, lag } }: { reader: Reader }) {
  return (
    <p className="tl-reader">
      <span className="tl-reader-name">{owner === undefined ? `${name}: no owner` : name}</span>
      <span>
        <i data-cursor="committed" />
        <span className="visually-hidden">committed</span> {committed ?? "–"}
      </span>
      <span>
        <i data-cursor="position" />
        <span className="visually-hidden">position</span> {position ?? "–"}
      </span>
      <span data-tone={lag > 0 ? "warning" : "plain"}>lag {formatNumber(lag)}</span>
    </p>
  );
}

function TrackView({ track }: { track: Track }) {
  return (
    <span className="tl-track" data-progress={track.progress} aria-hidden>
      {track.hasCommitted && <i data-cursor="committed" />}
      {track.hasPosition && <i data-cursor="position" />}
      <span data-tone={track.hasFailed ? "error" : "plain"}>
        {track.deliveries > 1 && `×${track.deliveries}`}
        {track.hasFailed && " ✕"}
      </span>
    </span>
  );
}

function noteOn({ topic }: Log, { record, isDuplicate, movedTo }: Cell): string {
  if (movedTo) return `→ ${movedTo.replace(`${topic.replace(/-retry.*/, "")}-`, "")}`;
  return isDuplicate ? "duplicate" : (record?.key ?? "");
}

function describeCell(
  { readers }: Log,
  { offset, record, isDuplicate, movedTo, tracks }: Cell,
): string {
  const tries = tracks.flatMap(({ deliveries, hasFailed }, index) =>
    deliveries === 0
      ? []
      : `delivered ${deliveries}× to ${readers[index].group}${hasFailed ? ", and failed" : ""}`,
  );
  const facts = [
    `key ${record!.key}`,
    isDuplicate && "a duplicate",
    ...tries,
    movedTo && `passed on to ${movedTo}`,
  ];
  return `Offset ${offset}: ${record!.value}; ${facts.filter(Boolean).join("; ")}`;
}
