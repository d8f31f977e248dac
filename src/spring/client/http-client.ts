import type { Duration } from "../../jdk/duration.ts";
import { notSimulated } from "../../jdk/program-errors.ts";
import { TimeUnit } from "../../jdk/time-unit.ts";
import { millisOf } from "../../reactor/core/arguments.ts";
import { world } from "../../simulation/world.ts";
import { HttpHeaders } from "../http/headers.ts";
import type { Transport } from "../http/wire/exchange.ts";
import { ConnectionProvider, sharedProvider } from "./connection-provider.ts";

const USER_AGENT = "ReactorNetty/1.4.0";

/** The settings of a Netty connection. */
export const ChannelOption = {
  /** How long connecting may take, in ms. The default is 30,000. */
  CONNECT_TIMEOUT_MILLIS: "CONNECT_TIMEOUT_MILLIS",
  /** Probes a quiet connection. It changes nothing that a program can see here. */
  SO_KEEPALIVE: "SO_KEEPALIVE",
  /** Sends small packets at once. It changes nothing that a program can see here. */
  TCP_NODELAY: "TCP_NODELAY",
} as const;

/** Fails a request when nothing is read for so long, as `responseTimeout` does. */
export class ReadTimeoutHandler {
  /** @internal */
  readonly millis: number;

  constructor(timeout: number, unit: TimeUnit = TimeUnit.SECONDS) {
    this.millis = unit.toMillis(timeout) || Infinity;
  }
}

/** Fails a request whose sending takes too long. Here sending takes no time, so it never does. */
export class WriteTimeoutHandler {
  /** @internal */
  readonly millis = Infinity;

  // oxlint-disable-next-line no-useless-constructor -- It gives the editor the parameters.
  constructor(_timeout: number, _unit?: TimeUnit) {}
}

/** A connection that is about to carry a request. */
export class NettyConnection {
  /** @internal */
  readTimeout = Infinity;

  /** Adds a timeout handler for this request. */
  addHandlerLast(handler: ReadTimeoutHandler | WriteTimeoutHandler): this {
    if (handler.millis === undefined) throw notSimulated("A Netty handler that is not a timeout");
    this.readTimeout = Math.min(this.readTimeout, handler.millis);
    return this;
  }

  /** The same as `addHandlerLast`, for a timeout. */
  addHandlerFirst(handler: ReadTimeoutHandler | WriteTimeoutHandler): this {
    return this.addHandlerLast(handler);
  }
}

interface Settings {
  provider: ConnectionProvider;
  connectTimeout: number;
  responseTimeout: number;
  followsRedirects: boolean;
  compresses: boolean;
  onConnected: ((connection: NettyConnection) => unknown)[];
}

/**
 * Reactor Netty's client, which works under WebClient: the place for timeouts and the pool. Each
 * method gives a new client and leaves this one as it was.
 */
export class HttpClient {
  readonly #settings: Settings;

  private constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** A client on the shared pool, or on your own. It waits for a response for ever. */
  static create(provider?: ConnectionProvider): HttpClient {
    return new HttpClient({
      provider: provider ?? world().local(sharedProvider),
      connectTimeout: 30_000,
      responseTimeout: Infinity,
      followsRedirects: false,
      compresses: false,
      onConnected: [],
    });
  }

  /** A client with no pool. */
  static newConnection(): HttpClient {
    return HttpClient.create(ConnectionProvider.newConnection());
  }

  /**
   * Fails with `ReadTimeoutException` when nothing arrives for this long. It limits each silence,
   * not the whole call: for that, use `timeout` on the Mono.
   */
  responseTimeout(timeout: Duration | null): HttpClient {
    return this.#with({
      responseTimeout: timeout ? Math.max(millisOf(timeout, "responseTimeout"), 1) : Infinity,
    });
  }

  /** Sets a `ChannelOption`, such as the connect timeout. */
  option(option: keyof typeof ChannelOption, value: number | boolean): HttpClient {
    if (option !== ChannelOption.CONNECT_TIMEOUT_MILLIS) return this;
    return this.#with({ connectTimeout: Number(value) || Infinity });
  }

  /** Runs a function for each request, once it has its connection. */
  doOnConnected(action: (connection: NettyConnection) => unknown): HttpClient {
    return this.#with({ onConnected: [...this.#settings.onConnected, action] });
  }

  /** Whether a 301 or its kin is followed. By default the program gets the 301 itself. */
  followRedirect(follows: boolean): HttpClient {
    if (typeof follows !== "boolean") throw notSimulated("followRedirect with a function");
    return this.#with({ followsRedirects: follows });
  }

  /** Whether to offer gzip. The mocked services never take it up. */
  compress(compresses: boolean): HttpClient {
    return this.#with({ compresses });
  }

  /** @internal */
  get defaultHeaders(): HttpHeaders {
    const headers = HttpHeaders.of([["User-Agent", USER_AGENT]]);
    if (this.#settings.compresses) headers.set("Accept-Encoding", "gzip");
    return headers;
  }

  /** @internal */
  get transport(): Transport {
    const { provider, connectTimeout, responseTimeout, followsRedirects, onConnected } =
      this.#settings;
    return {
      poolFor: (address) => provider.poolFor(address),
      connectTimeout,
      followsRedirects,
      readTimeout() {
        const connection = new NettyConnection();
        for (const action of onConnected) action(connection);
        return Math.min(responseTimeout, connection.readTimeout);
      },
    };
  }

  #with(change: Partial<Settings>): HttpClient {
    return new HttpClient({ ...this.#settings, ...change });
  }
}

/** Joins a WebClient to an `HttpClient`: `builder.clientConnector(new ReactorClientHttpConnector(http))`. */
export class ReactorClientHttpConnector {
  /** @internal */
  readonly httpClient: HttpClient;

  constructor(httpClient: HttpClient = HttpClient.create().compress(true)) {
    this.httpClient = httpClient;
  }
}
