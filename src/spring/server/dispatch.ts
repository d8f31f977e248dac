import type { Throwable } from "../../jdk/exceptions.ts";
import { CompletableFuture } from "../../reactor/concurrent/completable-future.ts";
import { guard } from "../../reactor/core/guard.ts";
import { Link } from "../../reactor/core/link.ts";
import { listen } from "../../reactor/core/listen.ts";
import { asLibrary, isPublisher, type Publisher } from "../../reactor/core/publisher.ts";
import type { Receiver, Subscription } from "../../reactor/core/stage.ts";
import type { Context } from "../../reactor/context.ts";
import { Mono } from "../../reactor/mono.ts";
import { unbox } from "../../simulation/awaited.ts";
import { world } from "../../simulation/world.ts";
import { HttpHeaders } from "../http/headers.ts";
import { MediaType } from "../http/media-type.ts";
import { ResponseEntity } from "../http/response-entity.ts";
import type { ExceptionHandlers } from "./exception-handlers.ts";
import type { Offer } from "./negotiation.ts";
import { ProblemDetail } from "./problem-detail.ts";
import type { ResponseWriter } from "./response-writer.ts";
import { nameOf, type Route } from "./router.ts";
import type { ServerRequest } from "./server-request.ts";

const PROBLEM_JSON = MediaType.valueOf("application/problem+json");

/** One request's way to its endpoint and back, as far as it is the same on both servers. */
export abstract class Dispatch {
  protected route?: Route;
  /** The error that an exception handler is answering. */
  private handled?: Throwable;

  constructor(
    protected readonly request: ServerRequest,
    protected readonly response: ResponseWriter,
    private readonly handlers: ExceptionHandlers,
  ) {}

  /** Sends a value that is neither a publisher nor a `ResponseEntity`, or no body for null. */
  protected abstract write(value: unknown): void;
  protected abstract subscribeTo(source: Publisher<unknown>): void;
  /** Takes an error that no exception handler has answered. */
  protected abstract giveUp(error: Throwable): void;

  start(findRoute: () => Route): void {
    const { request, response } = this;
    const { record } = response.log;
    const callHandler = (): unknown => {
      const route = (this.route = findRoute());
      record.line = route.line;
      response.status = route.status?.value() ?? response.status;
      return route.handler(request);
    };
    const onThrow = (error: Throwable): void => {
      record.line = world().lineOf(error) ?? record.line;
      this.fail(error);
    };
    guard(callHandler, (result) => this.answer(result), onThrow);
  }

  protected answer(result: unknown): void {
    const value = unbox(result);
    const { response } = this;
    if (value instanceof ResponseEntity) {
      response.status = value.getStatusCode().value();
      response.headers.putAll(value.getHeaders());
      return this.answerWithBody(value.getBody());
    }
    if (value instanceof ProblemDetail) response.status = value.getStatus();
    this.answerWithBody(value);
  }

  /** An exception handler gets one try. If it fails too, the first error counts. */
  protected fail(error: Throwable): void {
    const { request, response, handled } = this;
    const mayHandle = !handled && !response.isCommitted;
    const match = mayHandle ? this.handlers.find(error, this.route?.owner) : undefined;
    if (!match) return this.giveUp(handled ?? error);
    this.handled = error;
    response.status = match.handler.status?.value() ?? 200;
    response.headers = new HttpHeaders();
    guard(
      () => match.handler.handle(match.error, request),
      (result) => this.answer(result),
      () => this.giveUp(error),
    );
  }

  /** What the endpoint declares holds for its own answer, not for an exception handler's. */
  protected get declared(): Pick<Route, "produces" | "elements"> {
    return this.route && !this.handled ? this.route : { produces: [] };
  }

  protected get offer(): Offer {
    return { preset: this.response.headers.getContentType(), produces: this.declared.produces };
  }

  protected listenTo(
    source: Publisher<unknown>,
    receiver: Receiver<unknown>,
    context?: Context,
  ): void {
    const { route, response } = this;
    const open = (subscription: Subscription): void => {
      if (subscription instanceof Link) response.log.record.subscription ??= subscription.tracedAs;
      receiver.open(subscription);
    };
    const name = route && !this.handled ? nameOf(route) : "@ExceptionHandler";
    listen(source.stage, { ...receiver, open }, { name, line: route?.line }, context);
  }

  private answerWithBody(body: unknown): void {
    if (isPublisher(body)) return this.subscribeTo(body);
    if (body instanceof CompletableFuture)
      return this.subscribeTo(asLibrary(() => Mono.fromFuture(body)));
    const { headers } = this.response;
    if (body instanceof ProblemDetail && !headers.getContentType())
      headers.setContentType(PROBLEM_JSON);
    this.write(body ?? null);
  }
}
