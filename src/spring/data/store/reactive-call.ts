import { Throwable } from "../../../jdk/exceptions.ts";
import { Backlog } from "../../../reactor/core/backlog.ts";
import { type Stage, stage } from "../../../reactor/core/stage.ts";
import { afterwards } from "../../../simulation/blocking.ts";
import type { Connections, Loan } from "./connections.ts";
import { type Answer, type Description, OperationLog } from "./operation-log.ts";

export interface ReactiveCall<T> {
  description: Description;
  connections: Connections;
  latency: number;
  /** What the store does when the call arrives. It throws to fail the call. */
  execute(): Answer<T>;
  /** Whether the connection is kept until each value has been requested and delivered. */
  streams: boolean;
  /** Whether a call that has been sent takes effect, although its subscriber has cancelled. */
  outlivesCancel: boolean;
}

/** Waits for a connection, then for the answer, and emits it on the connection's event loop. */
export function reactiveCall<T>(call: ReactiveCall<T>): Stage<T> {
  return stage((out) => {
    const log = new OperationLog(call.description);
    const backlog = new Backlog<T>({ afterValue: () => backlog.queue.isEmpty && finish() });
    let loan: Loan | undefined;
    const finish = (): void => {
      log.end("completed");
      loan?.release();
    };
    const receive = (): void => {
      if (log.isOver && !call.outlivesCancel) return;
      const answer = attempt(call.execute);
      if (answer instanceof Throwable) {
        log.fail(answer);
        finish();
        return backlog.end(answer);
      }
      log.answered(answer);
      if (!call.streams || answer.values.length === 0) finish();
      if (backlog.isCancelled) return;
      for (const value of answer.values) backlog.queue.push(value);
      backlog.end();
    };
    out.open({
      request: (n) => backlog.request(n),
      cancel() {
        log.end("cancelled");
        loan?.release();
        backlog.cancel();
      },
    });
    backlog.attach(out);
    afterwards(() => {
      if (log.isOver) return;
      loan = call.connections.borrow((loop) => {
        log.sent();
        loop.schedule(receive, call.latency);
      });
    });
  });
}

/** The result, or the Java exception that took its place. */
export function attempt<T>(action: () => T): T | Throwable {
  try {
    return action();
  } catch (thrown) {
    if (thrown instanceof Throwable) return thrown;
    throw thrown;
  }
}
