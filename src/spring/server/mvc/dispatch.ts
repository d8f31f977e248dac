import type { Throwable } from "../../../jdk/exceptions.ts";
import { guard } from "../../../reactor/core/guard.ts";
import type { Publisher } from "../../../reactor/core/publisher.ts";
import type { Subscription } from "../../../reactor/core/stage.ts";
import { Flux } from "../../../reactor/flux.ts";
import { world } from "../../../simulation/world.ts";
import { Dispatch } from "../dispatch.ts";
import type { ExceptionHandlers } from "../exception-handlers.ts";
import { AsyncTimeout } from "../exceptions.ts";
import { candidatesFor, represent } from "../negotiation.ts";
import type { ResponseWriter } from "../response-writer.ts";
import type { ServerRequest } from "../server-request.ts";
import { declaredKind, type ElementKind, kindOf, streamFormatFor } from "../stream-formats.ts";
import { answerError } from "./errors.ts";
import { MvcStream } from "./stream.ts";

const ASYNC_TIMEOUT = 30_000;

/** Where the steps of one request run. */
export interface MvcThreads {
  onTomcat(task: () => void): void;
  onTaskExecutor(task: () => void): void;
}

/** One request's way through Spring MVC. A returned publisher frees its thread until it answers. */
export class MvcDispatch extends Dispatch {
  /** Whether the response has been given a stream's format, which no error page fits. */
  private isStream = false;

  constructor(
    request: ServerRequest,
    response: ResponseWriter,
    handlers: ExceptionHandlers,
    private readonly threads: MvcThreads,
  ) {
    super(request, response, handlers);
  }

  protected write(value: unknown): void {
    const { request, response } = this;
    if (value === null) return response.finishWith();
    guard(
      () => represent(value, request, this.offer),
      (body) => response.finishWith(body),
      (error) => this.fail(error),
    );
  }

  protected subscribeTo(source: Publisher<unknown>): void {
    const isFlux = source instanceof Flux;
    const declared = declaredKind(this.declared.elements);
    const values: unknown[] = [];
    let subscription: Subscription;
    let stream = isFlux ? this.streamOf(declared ?? "other") : undefined;

    const timeOut = (): void => {
      subscription.cancel();
      this.fail(new AsyncTimeout());
    };
    const timer = world().clock.schedule(stream ? Infinity : ASYNC_TIMEOUT, () =>
      this.threads.onTomcat(timeOut),
    );
    const end = (error?: Throwable): void => {
      timer.cancel();
      if (stream) return stream.end(error);
      this.threads.onTomcat(() =>
        error ? this.fail(error) : this.answer(isFlux ? values : values[0]),
      );
    };
    const open = (opened: Subscription): void => {
      subscription = opened;
      opened.request(stream ? 1 : Infinity);
    };
    const next = (value: unknown): void => {
      // TypeScript's types are gone by now, so there the first element has to show its kind.
      if (isFlux && !declared && values.length === 0) stream ??= this.streamOf(kindOf(value));
      if (!stream) return void values.push(value);
      timer.cancel();
      stream.next(value, subscription);
    };
    this.listenTo(source, { open, next, error: end, complete: () => end() });
  }

  protected giveUp(error: Throwable): void {
    answerError(error, this.request, this.response, this.isStream);
  }

  private streamOf(elements: ElementKind): MvcStream | undefined {
    const format = streamFormatFor(candidatesFor(this.request, this.offer), elements);
    if (!format) return undefined;
    this.isStream = true;
    return new MvcStream(format, this.response, this.threads.onTaskExecutor, (error) =>
      this.fail(error),
    );
  }
}
