import { type Happening, NO_CAUSE, type TraceEvent } from "../trace/events.ts";
import type { ConsoleEntry } from "../trace/trace.ts";
import { MOST_RECORDED_EVENTS } from "./limits.ts";
import type { World } from "./world.ts";

/** Writes what happens into the trace, stamped with the time, the thread and the cause. */
export class Recorder {
  constructor(private readonly world: World) {}

  /** Whether the trace has no room for more events. Check it before costly descriptions. */
  get isFull(): boolean {
    const { trace, scenario } = this.world;
    return trace.events.length >= Math.min(scenario.mostEvents ?? Infinity, MOST_RECORDED_EVENTS);
  }

  /** The step that the next event will have. */
  get step(): number {
    return this.world.trace.events.length;
  }

  /** @returns The event's step, to be set as `world.cause` for what follows from it. */
  record(happening: Happening): number {
    if (this.isFull) return this.omit();
    const { trace, clock, thread, cause } = this.world;
    const event = happening as TraceEvent;
    event.at = trace.duration = clock.now;
    event.thread = thread.id;
    event.cause = cause;
    return trace.events.push(event) - 1;
  }

  /** Counts an event for which there is no room. */
  omit(): number {
    const { trace, clock } = this.world;
    trace.cut ??= { at: clock.now, omittedEvents: 0 };
    trace.cut.omittedEvents++;
    trace.duration = clock.now;
    return NO_CAUSE;
  }

  log(entry: Omit<ConsoleEntry, "at" | "step">): void {
    const { world } = this;
    world.spend("consoleLines");
    world.spend("consoleText", entry.text.length);
    if (world.ended) return;
    const index = world.trace.console.push({ at: world.clock.now, step: this.step, ...entry }) - 1;
    this.record({ kind: "log", entry: index });
    world.host.logged?.(world.trace.console[index]);
  }
}
