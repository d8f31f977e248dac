import type { Throwable } from "../../jdk/exceptions.ts";
import { guard } from "../../reactor/core/guard.ts";
import { Link } from "../../reactor/core/link.ts";
import { listen } from "../../reactor/core/listen.ts";
import { isPublisher, type Publisher } from "../../reactor/core/publisher.ts";
import type { Subscription } from "../../reactor/core/stage.ts";
import { Flux } from "../../reactor/flux.ts";
import { unbox } from "../../simulation/awaited.ts";
import { world } from "../../simulation/world.ts";
import { ResponseEntity } from "../http/response-entity.ts";
import { answerError } from "./error-page.ts";
import { AsyncTimeout } from "./exceptions.ts";
import { MvcStream } from "./mvc-stream.ts";
import { candidatesFor, type Offer, represent } from "./negotiation.ts";
import { nameOf, type Route, type Router } from "./router.ts";
import type { ServerRequest } from "./server-request.ts";
import type { ServerResponse } from "./server-response.ts";
import { type ElementKind, kindOf, streamFormatFor } from "./stream-formats.ts";

const ASYNC_TIMEOUT = 30_000;

/** Where the steps of one request run. */
export interface MvcThreads {
  onTomcat(task: () => void): void;
  onTaskExecutor(task: () => void): void;
}

/** One request's way through Spring MVC. A returned publisher frees its thread until it answers. */
export class MvcDispatch {
  private route!: Route;

  constructor(
    private readonly request: ServerRequest,
    private readonly response: ServerResponse,
    private readonly threads: MvcThreads,
  ) {}

  start(router: Router): void {
    const { request, response } = this;
    const { record } = response.log;
    const callHandler = (): unknown => {
      this.route = router.route(request);
      record.line = this.route.line;
      response.status = this.route.status?.value() ?? response.status;
      return this.route.handler(request);
    };
    const onThrow = (error: Throwable): void => {
      record.line = world().lineOf(error) ?? record.line;
      this.fail(error);
    };
    guard(callHandler, (result) => this.answer(result), onThrow);
  }

  private answer(result: unknown): void {
    const value = unbox(result);
    if (value instanceof ResponseEntity) {
      this.response.status = value.getStatusCode().value();
      this.response.headers.putAll(value.getHeaders());
      this.answer(value.getBody());
    } else if (isPublisher(value)) {
      this.subscribeTo(value);
    } else if (value === null || value === undefined) {
      this.response.finishWith();
    } else {
      this.write(value);
    }
  }

  private write(value: unknown): void {
    guard(
      () => represent(value, this.request, this.offer),
      (body) => this.response.finishWith(body),
      (error) => this.fail(error),
    );
  }

  private subscribeTo(source: Publisher<unknown>): void {
    const isFlux = source instanceof Flux;
    const declared = this.declaredElements();
    const values: unknown[] = [];
    let subscription: Subscription;
    let stream = isFlux ? this.streamOf(declared ?? "other") : undefined;

    const giveUp = (): void => {
      subscription.cancel();
      this.fail(new AsyncTimeout());
    };
    const timer = world().clock.schedule(stream ? Infinity : ASYNC_TIMEOUT, () =>
      this.threads.onTomcat(giveUp),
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
      if (opened instanceof Link) this.response.log.record.subscription = opened.tracedAs;
      opened.request(stream ? 1 : Infinity);
    };
    const next = (value: unknown): void => {
      // TypeScript's types are gone by now, so there the first element has to show its kind.
      if (isFlux && !declared && values.length === 0) stream ??= this.streamOf(kindOf(value));
      if (!stream) return void values.push(value);
      timer.cancel();
      stream.next(value, subscription);
    };
    const subscriber = { name: nameOf(this.route), line: this.route.line };
    listen(source.stage, { open, next, error: end, complete: () => end() }, subscriber);
  }

  private declaredElements(): ElementKind | undefined {
    const { elements } = this.route;
    if (elements === undefined) return undefined;
    if (elements === String) return "string";
    return (elements as { kind?: string }).kind === "event" ? "event" : "other";
  }

  private streamOf(elements: ElementKind): MvcStream | undefined {
    const format = streamFormatFor(candidatesFor(this.request, this.offer), elements);
    const onError = (error: Throwable): void =>
      answerError(error, this.request, this.response, true);
    return format && new MvcStream(format, this.response, this.threads.onTaskExecutor, onError);
  }

  private get offer(): Offer {
    return { preset: this.response.headers.getContentType(), produces: this.route.produces };
  }

  private fail(error: Throwable): void {
    answerError(error, this.request, this.response);
  }
}
