import { SimulatedThread } from "../../../simulation/thread.ts";
import { CORES, type World, world } from "../../../simulation/world.ts";

const LOOPS = Math.max(CORES, 4);

function startLoops(current: World): SimulatedThread[] {
  return Array.from(
    { length: LOOPS },
    (_, index) => new SimulatedThread(current, `reactor-http-nio-${index + 1}`, true),
  );
}

/** The event loop for a new connection: the one that is asking, or else the next in turn. */
export function nextEventLoop(): SimulatedThread {
  const current = world();
  const loops = current.local(startLoops);
  if (loops.includes(current.thread)) return current.thread;
  const next = loops.shift()!;
  loops.push(next);
  return next;
}
