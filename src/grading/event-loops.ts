import type { Expectation } from "./grade.ts";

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
