import { SimulatedThread } from "../../../simulation/thread.ts";
import { CORES, type World, world } from "../../../simulation/world.ts";

const LOOPS = Math.max(CORES, 4);

function startLoops(current: World): SimulatedThread[] {
  return Array.from(
    { length: LOOPS },
    (_, index) => new SimulatedThread(current, `reactor-http-nio-${index + 1}`, true),
  );
}

/** The event loops, which WebClient and a WebFlux server share. */
export function eventLoops(): SimulatedThread[] {
  return world().local(startLoops);
}

/** The event loop for a client's new connection: the one that is asking, or else the next in turn. */
export function nextEventLoop(): SimulatedThread {
  const { thread } = world();
  return eventLoops().includes(thread) ? thread : eventLoopInTurn();
}

export function eventLoopInTurn(): SimulatedThread {
  const loops = eventLoops();
  const next = loops.shift()!;
  loops.push(next);
  return next;
}
