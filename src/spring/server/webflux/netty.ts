import type { Throwable } from "../../../jdk/exceptions.ts";
import { listen } from "../../../reactor/core/listen.ts";
import { asLibrary } from "../../../reactor/core/publisher.ts";
import { stage, type Subscription } from "../../../reactor/core/stage.ts";
import { Mono } from "../../../reactor/mono.ts";
import type { Packet } from "../../../simulation/network.ts";
import { askProgram, asFunction, fromProgram } from "../../client/program-callbacks.ts";
import { eventLoopInTurn, eventLoops } from "../../http/wire/event-loops.ts";
import type { ExchangeLog } from "../../http/wire/exchange-log.ts";
import { ResponseWriter } from "../response-writer.ts";
import type { Route } from "../router.ts";
import type { Engine, Server } from "../server.ts";
import type { ServerRequest } from "../server-request.ts";
import { Channel } from "./channel.ts";
import { FluxDispatch } from "./dispatch.ts";
import { answerUnhandled, builtInHandler } from "./errors.ts";
import { ServerWebExchange } from "./web-exchange.ts";

/** WebFlux's server. A connection belongs to one event loop, which runs all its requests' code. */
export class Netty implements Engine {
  readonly threads: number = eventLoops().length;

  constructor(private readonly server: Server) {
    for (const loop of eventLoops()) server.watch(loop);
  }

  accept(request: ServerRequest, log: ExchangeLog, send: (packet: Packet) => void): () => void {
    const channel = new Channel(eventLoopInTurn(), log);
    const response = new ResponseWriter(log, send, (write) => channel.run(write));
    const exchange = (request.exchange = new ServerWebExchange(request, response));
    let subscription: Subscription | undefined;
    const receiver = {
      open: (opened: Subscription) => (subscription = opened).request(Infinity),
      next() {},
      error: (error: Throwable) => answerUnhandled(error, exchange),
      complete: () => exchange.getResponse().finish(),
    };
    channel.later(() => {
      log.sent();
      const handling = asLibrary(() => this.withErrorHandlers(exchange, channel));
      listen(handling.stage, receiver, { name: `${request.method()} ${request.path()}` });
    });
    return () => {
      if (log.isOver) return;
      response.hangUp();
      channel.later(() => subscription?.cancel());
    };
  }

  private withErrorHandlers(exchange: ServerWebExchange, channel: Channel): Mono<void> {
    const own = this.server.reactive.errorHandlers.map(({ order, handle }) => ({
      order,
      handle: (error: Throwable) =>
        askProgram("a WebExceptionHandler", () => asFunction(handle, "handle")(exchange, error)),
    }));
    const builtIn = builtInHandler(this.server.reactive.errorHandlers, exchange);
    return [builtIn, ...own]
      .sort((a, b) => a.order - b.order)
      .reduce(
        (handling, { handle }) => handling.onErrorResume(handle),
        this.filtered(0, exchange, channel),
      );
  }

  private filtered(index: number, exchange: ServerWebExchange, channel: Channel): Mono<void> {
    const { reactive, exceptionHandlers } = this.server;
    const filter = reactive.filters.at(index);
    if (filter) {
      const chain = { filter: () => asLibrary(() => this.filtered(index + 1, exchange, channel)) };
      return fromProgram("a WebFilter", () => asFunction(filter, "filter")(exchange, chain));
    }
    return new Mono(
      stage((out) => {
        const dispatch = new FluxDispatch(exchange, exceptionHandlers, channel, out);
        dispatch.start(() => this.route(exchange.request));
      }),
    );
  }

  /** Functional endpoints go before controllers. */
  private route(request: ServerRequest): Route {
    for (const router of this.server.reactive.routers) {
      const route = router.route(request);
      if (route) return route;
    }
    return this.server.router.route(request);
  }
}
