import type { Throwable } from "../../../jdk/exceptions.ts";
import type { Subscription } from "../../../reactor/core/stage.ts";
import { afterwards } from "../../../simulation/blocking.ts";
import type { ResponseWriter } from "../response-writer.ts";
import type { StreamFormat } from "../stream-formats.ts";

/**
 * Writes a Flux's elements as they come. A servlet's write may block, so each is made on a thread
 * of the task executor, which then asks for the next.
 */
export class MvcStream {
  private readonly steps: (() => void)[] = [];

  constructor(
    private readonly format: StreamFormat,
    private readonly response: ResponseWriter,
    private readonly execute: (task: () => void) => void,
    private readonly onError: (error: Throwable) => void,
  ) {
    response.headers.setContentType(format.contentType);
    response.headers.set("Transfer-Encoding", "chunked");
  }

  next(element: unknown, subscription: Subscription): void {
    this.inTurn(() => {
      if (this.response.write(this.format.frame(element))) subscription.request(1);
      else subscription.cancel();
    });
  }

  end(error?: Throwable): void {
    this.inTurn(() => (error ? this.onError(error) : this.response.end()));
  }

  private inTurn(step: () => void): void {
    if (this.steps.push(step) === 1) this.takeTurn();
  }

  private takeTurn(): void {
    this.execute(() => {
      this.steps[0]();
      afterwards(() => {
        this.steps.shift();
        if (this.steps.length > 0) this.takeTurn();
      });
    });
  }
}
