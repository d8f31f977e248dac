import type { Throwable } from "../../../jdk/exceptions.ts";
import { guard } from "../../../reactor/core/guard.ts";
import type { Outlet } from "../../../reactor/core/outlet.ts";
import { isPublisher, type Publisher } from "../../../reactor/core/publisher.ts";
import type { Receiver, Subscription } from "../../../reactor/core/stage.ts";
import { Flux } from "../../../reactor/flux.ts";
import { MediaType } from "../../http/media-type.ts";
import { Dispatch } from "../dispatch.ts";
import type { ExceptionHandlers } from "../exception-handlers.ts";
import { candidatesFor, cannotWrite } from "../negotiation.ts";
import type { Route } from "../router.ts";
import { declaredKind, kindOf } from "../stream-formats.ts";
import type { Channel } from "./channel.ts";
import { type Format, formatFor } from "./formats.ts";
import type { ServerWebExchange } from "./web-exchange.ts";

/** One request's way through WebFlux. `out` hears of its end, and passes a hang-up on as a cancel. */
export class FluxDispatch extends Dispatch {
  private subscription?: Subscription;
  private isCancelled = false;

  constructor(
    { request, response }: ServerWebExchange,
    handlers: ExceptionHandlers,
    private readonly channel: Channel,
    private readonly out: Outlet<void>,
  ) {
    super(request, response, handlers);
    out.open({ request() {}, cancel: () => this.cancel() });
  }

  /** WebFlux takes a 403 that a filter has set for a refused CORS request, and calls no handler. */
  override start(findRoute: () => Route): void {
    const isRefused = this.response.status === 403;
    super.start(() =>
      isRefused ? { ...findRoute(), status: undefined, handler: () => null } : findRoute(),
    );
  }

  protected write(value: unknown): void {
    const encode = () => {
      if (value === null) return undefined;
      const { contentType, frame } = this.formatOf(value, false);
      return { text: frame(value, 0), contentType };
    };
    guard(
      encode,
      (body) => {
        this.response.finishWith(body);
        this.out.complete();
      },
      (error) => this.fail(error),
    );
  }

  protected subscribeTo(source: Publisher<unknown>): void {
    if (this.isCancelled) return;
    this.listenTo(
      source,
      source instanceof Flux ? this.streaming() : this.single(),
      this.out.context,
    );
  }

  protected giveUp(error: Throwable): void {
    this.out.error(error);
  }

  private cancel(): void {
    this.isCancelled = true;
    this.subscription?.cancel();
  }

  private single(): Receiver<unknown> {
    let result: unknown = null;
    return {
      open: (subscription) => (this.subscription = subscription).request(Infinity),
      next: (value) => void (result = value),
      error: (error) => this.fail(error),
      // Unlike Spring MVC, WebFlux hands a Mono inside a Mono to Jackson.
      complete: () => (isPublisher(result) ? this.write(result) : this.answer(result)),
    };
  }

  /** It asks for one element first, so that an error before any can still set the status. */
  private streaming(): Receiver<unknown> {
    let format: Format | undefined;
    let count = 0;
    let hasFailed = false;
    const attempt = (step: () => void): void => {
      if (hasFailed) return;
      guard(
        step,
        () => {},
        (error) => {
          hasFailed = true;
          this.subscription!.cancel();
          this.fail(error);
        },
      );
    };
    const next = (element: unknown): void => {
      const text = (format ??= this.formatOf(element, true)).frame(element, count++);
      this.send(text, format);
      const { window, refill } = format.demand;
      if (count === 1) this.channel.run(() => this.subscription!.request(window - 1));
      if (count % refill === 0) this.channel.later(() => this.subscription!.request(refill));
    };
    const complete = (): void => {
      format ??= this.formatOf(undefined, true);
      this.send(format.close(count), format);
      this.response.end();
      this.out.complete();
    };
    return {
      open: (subscription) => (this.subscription = subscription).request(1),
      next: (element) => attempt(() => next(element)),
      error: (error) => this.fail(error),
      complete: () => attempt(complete),
    };
  }

  private send(text: string, { contentType }: Format): void {
    const { response } = this;
    if (!response.isCommitted) {
      response.headers.setContentType(contentType);
      response.headers.set("Transfer-Encoding", "chunked");
    }
    response.write(text);
  }

  private formatOf(value: unknown, isMany: boolean): Format {
    const { offer } = this;
    const kind = (isMany && declaredKind(this.declared.elements)) || kindOf(value);
    const ignoresAccept = this.route?.isFunctional && !offer.preset;
    const candidates = ignoresAccept ? [MediaType.ALL] : candidatesFor(this.request, offer);
    const format = formatFor(candidates, kind, isMany);
    if (!format) throw cannotWrite(value, offer);
    const keepsPreset = offer.preset && !MediaType.TEXT_EVENT_STREAM.includes(offer.preset);
    return keepsPreset ? { ...format, contentType: offer.preset! } : format;
  }
}
