import { IllegalStateException, type Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { Backlog, type BacklogOptions } from "../core/backlog.ts";
import { type Stage, stage } from "../core/stage.ts";

export interface UnicastOptions extends BacklogOptions {
  /** The message for a second subscriber. */
  refusal?: string;
  /** Called once, when it is ended or cancelled. */
  onClose?: () => void;
}

/** Values for one subscriber, which wait for it to come: a window, a group, or a unicast sink. */
export class Unicast<T> {
  readonly backlog: Backlog<T>;
  hasSubscriber = false;
  isClosed = false;

  readonly stage: Stage<T> = stage((out) => {
    const { refusal = "Sinks.many().unicast() sinks only allow a single Subscriber" } =
      this.options;
    if (this.hasSubscriber) return out.error(new IllegalStateException(refusal));
    this.hasSubscriber = true;
    out.open({ request: (n) => this.backlog.request(n), cancel: () => this.cancel() });
    this.backlog.attach(out);
  });

  constructor(private readonly options: UnicastOptions = {}) {
    this.backlog = new Backlog(options);
  }

  end(error?: Throwable): void {
    afterwards(() => this.close());
    this.backlog.end(error);
  }

  cancel(): void {
    this.backlog.cancel();
    afterwards(() => this.close());
  }

  private close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.options.onClose?.();
  }
}
