import type { Throwable } from "../../jdk/exceptions.ts";
import { Inlet } from "../core/demand.ts";
import { Drain, type Steps } from "../core/drain.ts";
import { operator } from "../core/operator.ts";
import type { Inner } from "../core/outlet.ts";
import { Queue } from "../core/queue.ts";
import type { Stage } from "../core/stage.ts";
import { combineErrors } from "../exceptions.ts";

/** Tests one value at a time. A test that fails with an error holds that back until the end. */
export function filterWhen<T>(
  source: Stage<T>,
  test: (value: T) => Inner<boolean>,
  prefetch: number,
): Stage<T> {
  return operator(source, (out, upstream) => {
    const inlet = new Inlet(prefetch);
    const waiting = new Queue<T>();
    let trial: { inlet: Inlet; passes?: boolean } | undefined;
    let requested = 0;
    let failure: Throwable | undefined;
    let isSourceDone = false;
    let isCancelled = false;
    const startTrial = (value: T): void => {
      const own: NonNullable<typeof trial> = (trial = { inlet: new Inlet() });
      const decide = (passes: boolean): void => {
        own.passes ??= Boolean(passes);
        drain.run();
      };
      const error = (thrown: Throwable): void => {
        failure = combineErrors(failure, thrown);
        decide(false);
      };
      const listen = (verdicts: Stage<boolean>): void => {
        const next = (passes: boolean): void => {
          if (verdicts.maker?.type === "Flux") own.inlet.cancel();
          decide(passes);
        };
        out.consume(verdicts, own.inlet, { next, error, complete: () => decide(false) });
      };
      out.derive(() => test(value), "The asyncPredicate returned a null value", listen, error);
    };
    function* emit(): Steps {
      while (!drain.isStopped) {
        if (isSourceDone && waiting.isEmpty) {
          drain.stop();
          return out.end(failure);
        }
        if (waiting.isEmpty || requested === 0 || (trial && trial.passes === undefined)) return;
        if (!trial) startTrial(waiting.peek()!);
        else {
          const value = waiting.shift()!;
          if (trial.passes) {
            requested--;
            out.next(value);
          }
          trial = undefined;
          inlet.consumed();
        }
        yield;
      }
    }
    const drain: Drain = new Drain(emit);
    const end = (error?: Throwable): void => {
      failure = error ?? failure;
      isSourceDone = true;
      drain.run();
    };
    return {
      opened: () => inlet.open(upstream),
      request(n) {
        requested += n;
        drain.run();
      },
      cancel() {
        if (isCancelled) return;
        isCancelled = true;
        drain.stop();
        upstream.cancel();
        if (trial?.passes === undefined) trial?.inlet.cancel();
      },
      next(value) {
        waiting.push(value);
        drain.run();
      },
      error: end,
      complete: end,
    };
  });
}
