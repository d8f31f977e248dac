import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { emptyTrace, type Trace } from "../../trace/trace.ts";
import { WATCHDOG_MILLIS } from "../bounds.ts";
import { Supervisor, type WorkerListener } from "./supervisor.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function supervise() {
  const kill = vi.fn<() => void>();
  let listener!: WorkerListener;
  const supervisor = new Supervisor((given) => {
    listener = given;
    return { send() {}, kill };
  });
  const result = supervisor.run({ language: "typescript", source: "" }, {});
  const report = (message: unknown) => listener.onReport(JSON.stringify(message));
  return { kill, result, report };
}

test("a slow start and a long run are left alone while the heart beats", async () => {
  const { kill, result, report } = supervise();
  for (let beat = 0; beat < 5; beat++) {
    vi.advanceTimersByTime(beat === 0 ? 5 * WATCHDOG_MILLIS : WATCHDOG_MILLIS / 2);
    report({ kind: "heartbeat" });
  }
  report({ kind: "trace", trace: emptyTrace() });
  expect(await result).toEqual(emptyTrace());
  expect(kill).not.toHaveBeenCalled();
});

test("a silent worker is killed, and its console is kept", async () => {
  const { kill, result, report } = supervise();
  const entry = { at: 7, step: 0, text: "so far", level: "info", source: "program" };
  report({ kind: "log", entry });
  vi.advanceTimersByTime(1.5 * WATCHDOG_MILLIS);
  expect(await result).toMatchObject({ outcome: "stopped", console: [entry] });
  expect(kill).toHaveBeenCalledOnce();
});

const threads = [{ name: "main", nonBlocking: false }];
const moment = { at: 0, thread: 0, cause: -1 };
const stage = { id: 0, name: "map", type: "Mono", step: 0, subscribed: 0, values: 0 };

test.each<[string, Partial<Record<keyof Trace, unknown>>]>([
  ["a missing part", { console: undefined }],
  ["an object for text", { error: { message: {} } }],
  ["an event that causes itself", { threads, events: [{ ...moment, kind: "release", cause: 0 }] }],
  ["a link to nothing", { threads, events: [{ ...moment, kind: "cancel", subscription: 3 }] }],
  ["a ring of stages", { stages: [{ ...stage, upstream: 0 }] }],
])("a trace with %s is refused", async (_, spoilt) => {
  const { result, report } = supervise();
  report({ kind: "trace", trace: { ...emptyTrace(), ...spoilt } });
  expect(await result).toMatchObject({ outcome: "failed", events: [], stages: [] });
});
