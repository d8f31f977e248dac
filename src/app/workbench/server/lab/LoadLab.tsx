import { useEffect, useEffectEvent, useRef, useState } from "react";
import { type Call, SERVER_KINDS, type Traffic } from "../../../../trace/scenario.ts";
import { Notice } from "../../../Notice.tsx";
import type { Bench } from "../../useWorkbench.ts";
import { CrowdFields } from "./CrowdFields.tsx";
import "./LoadLab.css";
import { ServerColumn } from "./ServerColumn.tsx";
import { useLoadRun } from "./useLoadRun.ts";

const USUAL_CROWD = { users: 1000, over: 1000, patience: 10_000 };

/** Each has a line style of its own in the plots. */
const MOST_CROWDS = 3;

/** The draft's own load, or else a crowd that repeats the first call to the program. */
function firstLoad({ draft, drawable }: Bench): Traffic[] {
  if (draft.load?.length) return draft.load;
  const seen = drawable?.exchanges.find(({ direction }) => direction === "incoming");
  const call: Call = draft.calls[0] ?? {
    method: seen?.method ?? "GET",
    path: seen?.url.replace(/^http:\/\/[^/]+/, "") ?? "/",
    body: seen?.requestBody,
  };
  return [{ ...call, ...USUAL_CROWD }];
}

export default function LoadLab({ bench, onClose }: { bench: Bench; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [rows, setRows] = useState(() => firstLoad(bench).map((crowd, key) => ({ crowd, key })));
  const { result, progress, problem, start, stop } = useLoadRun(bench);
  const load = rows.map(({ crowd }) => crowd);
  const isRunning = progress !== undefined;

  const open = useEffectEvent(() => {
    dialog.current!.showModal();
    void start(load);
  });
  useEffect(() => open(), []);

  function addCrowd() {
    const { crowd, key } = rows.at(-1)!;
    setRows([...rows, { crowd: { ...crowd, users: 100 }, key: key + 1 }]);
  }

  return (
    <dialog ref={dialog} className="lab card" aria-label="Load lab" onClose={onClose}>
      <header>
        <h2>Load lab</h2>
        <button className="button" onClick={() => dialog.current!.close()}>
          Close
        </button>
        <p className="muted">
          Each user calls your endpoint once. Your code runs three times, once on each server.
        </p>
      </header>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void start(load);
        }}
      >
        {rows.map(({ crowd, key }, index) => (
          <CrowdFields
            key={key}
            crowd={crowd}
            label={`Crowd ${index + 1}`}
            onChange={(changed) => setRows(rows.with(index, { crowd: changed, key }))}
            onRemove={rows.length > 1 ? () => setRows(rows.toSpliced(index, 1)) : undefined}
          />
        ))}
        <div className="row">
          <button className="button primary">Send the load</button>
          <button
            type="button"
            className="button quiet"
            disabled={rows.length >= MOST_CROWDS}
            onClick={addCrowd}
          >
            Add a crowd
          </button>
          {isRunning && (
            <div className="lab-progress">
              <progress aria-label="Users done" value={progress} />
              <button type="button" className="button" onClick={stop}>
                Stop
              </button>
            </div>
          )}
        </div>
      </form>
      {problem && <Notice tone="error">{problem}</Notice>}
      <div className="lab-columns" aria-busy={isRunning}>
        {result?.columns.map((column, index) => (
          <ServerColumn
            key={index}
            server={SERVER_KINDS[index]}
            column={column}
            load={result.load}
            span={result.span}
            onShow={() => {
              bench.edit({ server: SERVER_KINDS[index], load: result.load });
              dialog.current!.close();
            }}
          />
        ))}
      </div>
    </dialog>
  );
}
