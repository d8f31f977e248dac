/* Mono.zip and Mono.when: start every source at the first request, and wait for them all. */
import type { Throwable } from "../../jdk/exceptions.ts";
import type { Mapper } from "../callbacks.ts";
import { Inlet } from "../core/demand.ts";
import { dropError } from "../core/guard.ts";
import type { Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import { combineErrors } from "../exceptions.ts";

class Gathering<R> {
  private readonly inlets: Inlet[];
  private readonly errors: (Throwable | undefined)[] = [];
  private awaited: number;
  private isStarted = false;
  private isOver = false;

  constructor(
    private readonly out: Outlet<R>,
    sources: readonly Stage<unknown>[],
    private readonly delayError: boolean,
    private readonly onAllArrived: () => void,
  ) {
    this.inlets = sources.map(() => new Inlet());
    this.awaited = sources.length;
  }

  open(subscribe: (inlet: Inlet, index: number) => void): void {
    if (this.awaited === 0) return this.out.complete();
    this.out.open({
      request: () => {
        if (this.isStarted || this.isOver) return;
        this.isStarted = true;
        this.inlets.forEach(subscribe);
      },
      cancel: () => this.cancelAllBut(undefined),
    });
  }

  arrive(): void {
    if (this.isOver || --this.awaited > 0) return;
    this.isOver = true;
    const errors = this.errors.filter((error) => error !== undefined);
    if (errors.length > 0) this.out.error(errors.reduce(combineErrors));
    else this.onAllArrived();
  }

  /** A source has failed or, without an error, has no value to give. */
  fallShort(index: number, error?: Throwable): void {
    if (this.isOver) return error && this.delayError ? dropError(error) : undefined;
    this.errors[index] = error;
    if (this.delayError) return this.arrive();
    this.cancelAllBut(this.inlets[index]);
    this.out.end(error);
  }

  private cancelAllBut(spared: Inlet | undefined): void {
    if (this.isOver) return;
    this.isOver = true;
    for (const inlet of this.inlets) if (inlet !== spared) inlet.cancel();
  }
}

export function zipValues<R>(
  sources: readonly Stage<unknown>[],
  combine: Mapper<unknown[], R>,
  delayError: boolean,
): Stage<R> {
  return stage((out) => {
    const values: unknown[] = sources.map(() => undefined);
    const gathering = new Gathering(out, sources, delayError, () => {
      if (values.includes(undefined)) return out.complete();
      const emit = (result: R): void => out.completeWith(result);
      out.compute(() => combine(values), "zipper produced a null value", emit);
    });
    gathering.open((inlet, index) =>
      out.consume(sources[index], inlet, {
        next(value) {
          values[index] = value;
          // A source that has given its value is not cancelled when another fails.
          inlet.forget();
          gathering.arrive();
        },
        error: (error) => gathering.fallShort(index, error),
        complete: () => values[index] === undefined && gathering.fallShort(index),
      }),
    );
  });
}

export function whenAll<R>(sources: readonly Stage<unknown>[], delayError: boolean): Stage<R> {
  return stage((out) => {
    const gathering = new Gathering(out, sources, delayError, out.complete);
    gathering.open((inlet, index) =>
      out.consume(sources[index], inlet, {
        error: (error) => gathering.fallShort(index, error),
        complete: () => gathering.arrive(),
      }),
    );
  });
}
