import { CancellationException, CompletionException } from "../../jdk/exceptions.ts";
import { mayBlock } from "../../simulation/blocking.ts";
import { CompletableFuture } from "../concurrent/completable-future.ts";
import { Inlet } from "../core/demand.ts";
import { calledAs, listen } from "../core/listen.ts";
import { type Stage, stage } from "../core/stage.ts";

export function fromFuture<T>(future: CompletableFuture<T>, suppressCancel: boolean): Stage<T> {
  return stage((out) => {
    let isRequested = false;
    let isCancelled = false;
    out.open({
      request() {
        if (isRequested || isCancelled) return;
        isRequested = true;
        future.onResult(({ value, error }) => {
          if (isCancelled) return;
          if (!error) out.completeWith(value);
          else out.error((error instanceof CompletionException && error.getCause()) || error);
        });
      },
      cancel() {
        isCancelled = true;
        if (!suppressCancel) future.settle(null, new CancellationException());
      },
    });
  });
}

export function toFuture<T>(source: Stage<T>): CompletableFuture<T> {
  const future = new CompletableFuture<T>();
  const inlet = new Inlet();
  future.onResult(({ error }) => error instanceof CancellationException && inlet.cancel());
  return mayBlock("toFuture()", () => {
    listen(
      source,
      {
        open: (subscription) => inlet.open(subscription),
        next: (value) => future.settle(value, null),
        error: (error) => future.settle(null, error),
        complete: () => future.settle(null, null),
      },
      calledAs("toFuture"),
    );
    return future;
  }) as CompletableFuture<T>;
}
