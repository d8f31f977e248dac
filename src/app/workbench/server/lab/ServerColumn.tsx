import { formatNumber, formatTime } from "../../../../timeline/format.ts";
import type { ServerKind, Traffic } from "../../../../trace/scenario.ts";
import { clip } from "../../clip.ts";
import { SERVER_NAMES } from "../servers.ts";
import type { Column } from "./plots.ts";
import { PlotView } from "./PlotView.tsx";

interface Props {
  server: ServerKind;
  column: Column;
  load: Traffic[];
  span: number;
  onShow: () => void;
}

function Swatch({ of }: { of: number | "errors" }) {
  return (
    <svg className="lab-swatch" data-role={of} viewBox="0 0 20 4" aria-hidden>
      <path className="lab-line" d="M0 2H20" />
    </svg>
  );
}

export function ServerColumn({ server, column, load, span, onShow }: Props) {
  const { total, threads, trouble } = column;
  const overTime = ["0", formatTime(span / 2), formatTime(span)];
  const count = (value: number) => formatNumber(Math.round(value));
  const threadKind = server === "webflux" ? "event loops" : "threads";
  const ofThreads = threads === undefined ? "virtual threads" : `of ${threads} ${threadKind}`;

  return (
    <section className="lab-column card" aria-label={SERVER_NAMES[server]}>
      <h3>{SERVER_NAMES[server]}</h3>
      <div className="lab-outcome">
        <div className="row">
          <span className="badge" data-tone={total.succeeded > 0 ? "success" : undefined}>
            {count(total.succeeded)} served
          </span>
          {total.failed > 0 && (
            <span className="badge" data-tone="error">
              {count(total.failed)} failed
            </span>
          )}
          {total.gaveUp > 0 && (
            <span className="badge" data-tone="warning">
              {count(total.gaveUp)} gave up
            </span>
          )}
        </div>
        {trouble && (
          <p className="lab-trouble">
            {total.failed > 0 && <Swatch of="errors" />} {clip(trouble)}
          </p>
        )}
      </div>
      <table className="lab-waits">
        <thead>
          <tr>
            <th scope="col">Waited</th>
            <th scope="col">Median</th>
            <th scope="col">p95</th>
            <th scope="col">p99</th>
          </tr>
        </thead>
        <tbody>
          {column.crowds.map(({ p50, p95, p99 }, crowd) => (
            <tr key={crowd}>
              <th scope="row">
                <Swatch of={crowd} /> {load[crowd].path}
              </th>
              <td>{formatTime(p50)}</td>
              <td>{formatTime(p95)}</td>
              <td>{formatTime(p99)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <PlotView
        title="Throughput"
        reading={`${count(total.throughput)} a second overall`}
        plot={column.throughput}
        formatValue={count}
        axis={overTime}
      />
      <PlotView
        title="Latency"
        reading={`at most ${formatTime(total.max)}`}
        plot={column.latency}
        formatValue={formatTime}
        axis={["fastest", "median", "slowest"]}
      />
      <PlotView
        title="Busy threads"
        reading={`up to ${count(total.peakBusy)} ${ofThreads}`}
        plot={column.busy}
        formatValue={count}
        axis={overTime}
      />
      <PlotView
        title="Queue"
        reading={total.peakQueue > 0 ? `up to ${count(total.peakQueue)} waiting` : "nobody waited"}
        plot={column.queue}
        formatValue={count}
        axis={overTime}
      />
      <button className="button" onClick={onShow}>
        Show on the timeline
      </button>
    </section>
  );
}
