import { dateTimestampProvider } from "rxjs/internal/scheduler/dateTimestampProvider";
import { intervalProvider } from "rxjs/internal/scheduler/intervalProvider";
import { timeoutProvider } from "rxjs/internal/scheduler/timeoutProvider";
import { RunEnded } from "../../simulation/blocking.ts";
import { EPOCH } from "../../simulation/epoch.ts";
import { world } from "../../simulation/world.ts";
import * as timers from "./timers.ts";

function elapsed(): number {
  const current = world();
  current.spend("clockReadings");
  if (current.ended) throw new RunEnded();
  return current.clock.now;
}

const now = (): number => EPOCH + elapsed();

/** JavaScript's own ways to tell the time and to draw lots, made virtual and seeded. */
export function virtualBuiltins() {
  return {
    performance: { now: elapsed, timeOrigin: EPOCH },
    Math: Object.create(Math, { random: { value: () => world().random(), writable: true } }),
    Date: new Proxy(Date, {
      apply: () => new Date(now()).toString(),
      construct: (_, args, type) => Reflect.construct(Date, args.length > 0 ? args : [now()], type),
      get: (_, key) => (key === "now" ? now : Reflect.get(Date, key)),
    }),
  };
}

/** RxJS's schedulers ask these providers, as they do under its own `TestScheduler`. */
export function putRxjsOnTheClock(): void {
  Object.assign(intervalProvider, { delegate: timers });
  Object.assign(timeoutProvider, { delegate: timers });
  dateTimestampProvider.delegate = { now: () => EPOCH + world().clock.now };
}
