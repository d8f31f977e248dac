import type { Throwable } from "../../jdk/exceptions.ts";
import { Backlog } from "../core/backlog.ts";
import { operator } from "../core/operator.ts";
import type { Stage } from "../core/stage.ts";
import { Signal } from "../signal.ts";

/** A Mono gives one signal, so its value is not followed by a signal of completion. */
export function materialize<T>(source: Stage<T>, isMono: boolean): Stage<Signal<T>> {
  return operator(source, (out, upstream) => {
    const { context } = out;
    // Only the last signal can come without having been requested.
    const last = new Backlog<Signal<T>>().attach(out);
    let isRequested = false;
    const end = (error?: Throwable): void => {
      if (out.isDone) return;
      last.push(error ? Signal.error(error, context) : Signal.complete(context));
      last.end();
    };
    return {
      request(n) {
        const isForSource = !last.isStarved && !(isMono && isRequested);
        isRequested = true;
        last.request(n);
        if (isForSource) upstream.request(n);
      },
      cancel() {
        if (last.isCancelled && !isMono) return;
        last.cancel();
        upstream.cancel();
      },
      next(value) {
        last.outstanding--;
        out.next(Signal.next(value, context));
        if (isMono) out.complete();
      },
      error: end,
      complete: end,
    };
  });
}

export function dematerialize<T>(source: Stage<Signal<T>>, isMono: boolean): Stage<T> {
  return operator(source, (out, upstream) => ({
    next(signal) {
      if (!signal.isOnNext()) {
        upstream.cancel();
        return out.end(signal.getThrowable() ?? undefined);
      }
      out.next(signal.get()!);
      if (isMono) out.complete();
    },
  }));
}
