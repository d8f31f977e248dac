/* Operators that thin out a fast source by time. They request everything from it. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { Inlet } from "../core/demand.ts";
import type { Inner, Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import { Exceptions } from "../exceptions.ts";
import { serialized } from "./threads.ts";
import { onTrigger } from "./time.ts";

const NULL_THROTTLER = "The throttler returned a null publisher";

/** A source, the timer that runs beside it, and the latest value that has not been emitted. */
class Sampler<T> {
  readonly main = new Inlet();
  timer = new Inlet();
  latest?: T;
  private requested = 0;

  constructor(private readonly out: Outlet<T>) {
    out.open({ request: (n) => (this.requested += n), cancel: () => this.cancel() });
  }

  keep(value: T): void {
    if (this.latest !== undefined) this.out.drop(this.latest);
    this.latest = value;
  }

  emitLatest(overflow: string): void {
    const { latest } = this;
    if (latest === undefined) return;
    this.latest = undefined;
    if (this.requested-- > 0) this.out.next(latest);
    else this.fail(Exceptions.failWithOverflow(overflow));
  }

  readonly fail = (error: Throwable): void => {
    this.cancel();
    this.out.error(error);
  };

  readonly endOfMain = (error?: Throwable): void => {
    this.timer.cancel();
    this.out.end(error);
  };

  readonly endOfTimer = (error?: Throwable): void => {
    this.main.cancel();
    this.out.end(error);
  };

  private cancel(): void {
    this.main.cancel();
    this.timer.cancel();
  }
}

function sampling<T>(start: (out: Outlet<T>, sampler: Sampler<T>) => void): Stage<T> {
  return serialized(stage<T>((out) => start(out, new Sampler(out))));
}

export function sample<T>(source: Stage<T>, ticks: Stage<unknown>): Stage<T> {
  return sampling((out, sampler) => {
    out.consume(ticks, sampler.timer, {
      next: () => sampler.emitLatest("Can't signal value due to lack of requests"),
      error: sampler.endOfTimer,
      complete: sampler.endOfTimer,
    });
    out.consume(source, sampler.main, {
      next: (value) => sampler.keep(value),
      error: sampler.endOfMain,
      complete() {
        sampler.timer.cancel();
        out.completeWith(sampler.latest);
      },
    });
  });
}

export function sampleFirst<T>(source: Stage<T>, pauseOf: (value: T) => Inner<unknown>): Stage<T> {
  return sampling((out, sampler) => {
    let isPaused = false;
    const next = (value: T): void => {
      if (isPaused) return out.drop(value);
      isPaused = true;
      const timer = (sampler.timer = new Inlet());
      const handlers = { fire: () => (isPaused = false), error: sampler.endOfTimer };
      const start = (pause: Stage<unknown>): unknown =>
        timer.isCancelled || onTrigger(out, pause, timer, handlers);
      out.next(value);
      out.derive(() => pauseOf(value), NULL_THROTTLER, start, sampler.endOfTimer);
    };
    out.consume(source, sampler.main, {
      next,
      error: sampler.endOfMain,
      complete: sampler.endOfMain,
    });
  });
}

export function sampleTimeout<T>(
  source: Stage<T>,
  quietOf: (value: T) => Inner<unknown>,
): Stage<T> {
  return sampling((out, sampler) => {
    const emit = (): void => sampler.emitLatest("Could not emit value due to lack of requests");
    out.consume(source, sampler.main, {
      next(value) {
        if (sampler.main.isCancelled) return;
        sampler.timer.cancel();
        sampler.keep(value);
        const timer = (sampler.timer = new Inlet());
        const handlers = { fire: () => timer === sampler.timer && emit(), error: sampler.fail };
        out.derive(
          () => quietOf(value),
          NULL_THROTTLER,
          (quiet) => onTrigger(out, quiet, timer, handlers),
          sampler.fail,
        );
      },
      error(error) {
        sampler.timer.cancel();
        sampler.fail(error);
      },
      complete() {
        sampler.timer.cancel();
        emit();
        out.complete();
      },
    });
  });
}
