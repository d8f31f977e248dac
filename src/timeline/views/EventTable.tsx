import { useState } from "react";
import { describeStep } from "../explain/describe.ts";
import { formatNumber, formatTime } from "../format.ts";
import { VIEWS } from "../rows/views.ts";
import { lineOf, type Run } from "../run.ts";
import "./table.css";

interface Props {
  run: Run;
  name: string;
  /** The step to keep on the page: the selected one, or the cursor's. */
  current?: number;
  onStep(step: number): void;
}

const PAGE = 200;

/** The text form of every diagram. */
export function EventTable({ run, name, current, onStep }: Props) {
  const { events, threads } = run.trace;
  const [turned, setTurned] = useState<{ run: Run; current?: number; first: number }>();
  const isTurned = turned?.run === run && turned.current === current;
  const first = isTurned ? turned.first : Math.floor(Math.max(0, current ?? 0) / PAGE) * PAGE;
  const page = events.slice(first, first + PAGE);
  const turn = (label: string, to: number) => (
    <button
      type="button"
      className="tl-button"
      disabled={!events[to]}
      onClick={() => setTurned({ run, current, first: to })}
    >
      {label}
    </button>
  );
  if (events.length === 0) return <p className="tl-notice">{VIEWS.events.nothing}</p>;

  return (
    <table className="tl-table">
      <caption>
        {name} {formatNumber(first + 1)} to {formatNumber(first + page.length)} of{" "}
        {formatNumber(events.length)}
        {events.length > PAGE && turn("Earlier", first - PAGE)}
        {events.length > PAGE && turn("Later", first + PAGE)}
      </caption>
      <thead>
        <tr>
          <th scope="col">Time</th>
          <th scope="col">What happened</th>
          <th scope="col">Thread</th>
          <th scope="col">Line</th>
        </tr>
      </thead>
      <tbody>
        {page.map(({ at, thread }, index) => {
          const step = first + index;
          return (
            <tr
              key={step}
              aria-current={step === current}
              ref={step === current ? scrollTo : undefined}
            >
              <td>{formatTime(at)}</td>
              <td>
                <button type="button" onClick={() => onStep(step)}>
                  {describeStep(run, step)}
                </button>
              </td>
              <td>{threads[thread].name}</td>
              <td>{lineOf(run, step)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function scrollTo(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}
