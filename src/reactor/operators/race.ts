import { NoSuchElementException, type Throwable } from "../../jdk/exceptions.ts";
import { Deferred } from "../core/demand.ts";
import { passThrough } from "../core/operator.ts";
import { type Stage, stage } from "../core/stage.ts";
import { Exceptions } from "../exceptions.ts";
import { inTurn } from "./zip.ts";

/** Follows the source that is first with any signal or, if so asked, first with a value. */
export function race<T>(sources: readonly Stage<T>[], needs: "signal" | "value"): Stage<T> {
  if (sources.length === 1) return passThrough(sources[0]);
  return stage((out) => {
    const runners = sources.map(() => new Deferred());
    const failures = new Map<number, Throwable>();
    let winner: Deferred | undefined;
    let isCancelled = false;
    const inPlay = (): Deferred[] => (winner ? [winner] : runners);
    const wins = (runner: Deferred): boolean => {
      if (winner) return winner === runner;
      winner = runner;
      for (const other of runners) if (other !== runner) other.cancel();
      return true;
    };
    const dropOut = (index: number, error?: Throwable): void => {
      const reason =
        error ?? new NoSuchElementException(`source at index ${index} completed empty`);
      if (failures.set(index, reason).size < sources.length) return;
      const all = Exceptions.multiple(sources.map((_, each) => failures.get(each)!));
      const failure = new NoSuchElementException(
        "All sources completed with error or without values",
      );
      out.error(failure.initCause(all));
    };
    const subscribe = (index: number): void => {
      const runner = runners[index];
      const end = (error?: Throwable): void => {
        if (needs === "value" && winner !== runner) dropOut(index, error);
        else if (wins(runner)) out.end(error);
      };
      const next = (value: T): unknown => wins(runner) && out.next(value);
      out.subscribeTo(sources[index], { open: runner.open, next, error: end, complete: end });
    };
    if (sources.length === 0) return out.complete();
    out.open({
      request: (n) => inPlay().forEach((runner) => runner.request(n)),
      cancel() {
        isCancelled = true;
        for (const runner of inPlay()) runner.cancel();
      },
    });
    inTurn(sources.length, () => !isCancelled && !winner, subscribe);
  });
}
