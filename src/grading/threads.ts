import type { Expectation } from "./grade.ts";

/** No line of the program makes a thread wait, once the first request to it has come. */
export function holdsNoThread(advice: string): Expectation {
  return ({ events, exchanges, threads }) => {
    const firstStep = exchanges.find(({ direction }) => direction === "incoming")?.step ?? 0;
    for (const event of events.slice(firstStep)) {
      if (event.kind !== "hold" || event.line === undefined) continue;
      return {
        expected: "No thread waits.",
        actual: `\`${event.call}\` on line ${event.line} held the thread \`${threads[event.thread].name}\`.`,
        advice,
      };
    }
    return undefined;
  };
}

/** Nothing waits on an event loop, or on another thread that must not block. */
export function holdsNoEventLoop(advice: string): Expectation {
  return ({ events, threads }) => {
    for (const event of events) {
      if (event.kind !== "hold" || !threads[event.thread].nonBlocking) continue;
      return {
        expected: "No event loop or `parallel` thread waits.",
        actual: `\`${event.call}\` held \`${threads[event.thread].name}\`.`,
        advice,
      };
    }
    return undefined;
  };
}
