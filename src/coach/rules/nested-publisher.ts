import type { Rule } from "../rule.ts";
import { type Lane, noneDownstream } from "../trace-index.ts";

/** Operators that can subscribe to the values that reach them. */
const FLATTENS = /flatMap|concatMap|switchMap|switchOn|delayUntil|^Flux\.(merge|concat|zip)/;

export const nestedPublisher: Rule = function* ({ trace, lanes }) {
  if (trace.cut || trace.outcome === "stopped") return;
  /** For each publisher that was a value, the first lane that it passed through. */
  const emitters = new Map<number, Lane>();
  for (const event of trace.events) {
    if (event.kind !== "value" || event.publisher === undefined) continue;
    if (!emitters.has(event.publisher)) emitters.set(event.publisher, lanes[event.subscription]);
  }
  const linesThatRan = new Set<number | undefined>();
  for (const [id, { stage }] of emitters) {
    if (trace.stages[id].subscribed > 0) linesThatRan.add(stage.line);
  }

  for (const [id, lane] of emitters) {
    const { name, line } = lane.stage;
    if (linesThatRan.has(line) || /^(window|groupBy)/.test(name)) continue;
    if (!noneDownstream(lane, (below) => below !== lane && FLATTENS.test(below.stage.name)))
      continue;
    const { type } = trace.stages[id];
    const mend =
      name === "map"
        ? "Use flatMap in place of map: it subscribes, and passes on the results."
        : `Put the ${type} into the chain itself, with flatMap, then or defer.`;
    yield {
      line,
      message: `${name} passed on a ${type} as if it were a value. Nothing subscribed to it, so its work never ran. ${mend}`,
    };
  }
};
