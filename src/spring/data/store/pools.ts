import { SimulatedThread } from "../../../simulation/thread.ts";
import { CORES, type World, world } from "../../../simulation/world.ts";
import { Connections } from "./connections.ts";

/** What a repository stands for. */
export type Driver = "r2dbc" | "mongodb" | "jpa";

/** Hikari gives up after this many ms. The reactive pools wait for ever. */
export const HIKARI_TIMEOUT = 30_000;

function createPools(current: World): Record<Driver | "redis", Connections> {
  const loops = Array.from(
    { length: CORES },
    (_, index) => new SimulatedThread(current, `reactor-tcp-nio-${index + 1}`, true),
  );
  let turns = 0;
  const nextLoop = (): SimulatedThread => loops[turns++ % loops.length];
  // All commands share one connection. Reactor does not know its thread for a non-blocking one.
  const lettuce = new SimulatedThread(current, "lettuce-nioEventLoop-4-1");
  return {
    r2dbc: new Connections(10, nextLoop),
    mongodb: new Connections(100, nextLoop),
    jpa: new Connections(10, () => current.thread),
    redis: new Connections(Infinity, () => lettuce),
  };
}

export function poolOf(driver: Driver | "redis"): Connections {
  return world().local(createPools)[driver];
}
