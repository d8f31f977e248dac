import { lazy, Suspense, useState } from "react";
import { formatNumber, formatTime, plural } from "../../../timeline/format.ts";
import { summarizeLoad } from "../../../trace/load.ts";
import { SERVER_KINDS, type ServerKind } from "../../../trace/scenario.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { Bench } from "../useWorkbench.ts";
import "./ServerPanel.css";
import { SERVER_NAMES } from "./servers.ts";

const LoadLab = lazy(() => import("./lab/LoadLab.tsx"));

/** For a program with endpoints: what they run on, and the way to the load lab. */
export function ServerPanel({ bench }: { bench: Bench }) {
  const [isLabOpen, setLabOpen] = useState(false);
  const { server, load } = bench.draft;
  const trace = bench.drawable;
  if (bench.visitor || !(server || load || trace?.server?.hasEndpoints)) return null;

  return (
    <section className="panel server-panel" aria-label="Server and load">
      <div className="panel-heading">
        <label className="row">
          <span className="eyebrow">Server</span>
          <select
            className="field"
            value={server ?? trace?.server?.kind ?? "mvc"}
            onChange={(event) => bench.edit({ server: event.target.value as ServerKind })}
          >
            {SERVER_KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {SERVER_NAMES[kind]}
              </option>
            ))}
          </select>
        </label>
        <button className="button quiet" onClick={() => setLabOpen(true)}>
          Load lab
        </button>
      </div>
      {load && (
        <div className="panel-heading">
          <output>{trace ? describeLoad(trace) : "Under load"}</output>
          <button className="button quiet" onClick={() => bench.edit({ load: undefined })}>
            Remove the load
          </button>
        </div>
      )}
      {isLabOpen && (
        <Suspense>
          <LoadLab bench={bench} onClose={() => setLabOpen(false)} />
        </Suspense>
      )}
    </section>
  );
}

function describeLoad(trace: Trace): string {
  const { users, succeeded, p50, p99 } = summarizeLoad(trace);
  if (users === 0) return "No user has come yet.";
  return `${formatNumber(succeeded)} of ${plural(users, "user")} served · median ${formatTime(p50)} · p99 ${formatTime(p99)}`;
}
