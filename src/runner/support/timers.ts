import { UsageError } from "../../jdk/program-errors.ts";
import { enter, invoke } from "../../simulation/blocking.ts";
import type { Timer } from "../../simulation/clock.ts";
import { SimulatedThread } from "../../simulation/thread.ts";
import { type World, world } from "../../simulation/world.ts";

type Callback = (...args: never[]) => unknown;

/** JavaScript's timers. They have threads of their own, since whoever set one may be held. */
class Timers {
  private readonly pending = new Map<number, Timer>();
  private readonly threads: SimulatedThread[] = [];
  private lastId = 0;

  constructor(private readonly world: World) {}

  set(callback: () => unknown, delay: number, repeats: boolean): number {
    const { world, pending } = this;
    const { cause, serving } = world;
    const id = ++this.lastId;
    const fire = (): void => {
      if (repeats) pending.set(id, world.clock.schedule(Math.max(delay, 1), fire));
      else pending.delete(id);
      Object.assign(world, { cause, serving });
      const fail = (thrown: unknown): void => world.fail(thrown);
      this.freeThread().bind(() => invoke(callback, () => {}, fail))();
    };
    pending.set(id, world.clock.schedule(delay, fire));
    return id;
  }

  clear(id: number): void {
    this.pending.get(id)?.cancel();
    this.pending.delete(id);
  }

  private freeThread(): SimulatedThread {
    const { threads, world } = this;
    const free = threads.find((thread) => !thread.isHeld);
    if (free) return free;
    threads.push(new SimulatedThread(world, `timer-${threads.length + 1}`));
    return threads.at(-1)!;
  }
}

const createTimers = (current: World): Timers => new Timers(current);

function set(callback: Callback, millis: number, args: unknown[], repeats: boolean): number {
  if (typeof callback !== "function") throw new UsageError("A timer needs a function to call.");
  const delay = Math.trunc(Number(millis)) || 0;
  return enter()
    .local(createTimers)
    .set(() => callback(...(args as never[])), delay, repeats);
}

/** Calls back once, after so many virtual milliseconds, on a thread named `timer-1` or the like. */
export function setTimeout(callback: Callback, millis = 0, ...args: unknown[]): number {
  return set(callback, millis, args, false);
}

/** Calls back every so many virtual milliseconds, until `clearInterval`. */
export function setInterval(callback: Callback, millis = 0, ...args: unknown[]): number {
  return set(callback, millis, args, true);
}

/** Cancels what `setTimeout` set. */
export function clearTimeout(id: number): void {
  world().local(createTimers).clear(id);
}

/** Cancels what `setInterval` set. */
export function clearInterval(id: number): void {
  clearTimeout(id);
}
