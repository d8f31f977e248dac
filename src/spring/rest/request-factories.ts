/* The HTTP libraries that can work under RestClient and RestTemplate. */
import { Duration } from "../../jdk/duration.ts";
import { IOException, type Throwable } from "../../jdk/exceptions.ts";
import { notSimulated } from "../../jdk/program-errors.ts";
import { Exceptions } from "../../reactor/exceptions.ts";
import { world } from "../../simulation/world.ts";
import { ConnectionProvider } from "../client/connection-provider.ts";
import { ChannelOption, HttpClient } from "../client/http-client.ts";
import { HttpHeaders } from "../http/headers.ts";
import type { URI } from "../http/uri/uri.ts";
import {
  ConnectException,
  ConnectTimeoutException,
  PrematureCloseException,
  ReadTimeoutException,
  UnknownHostException,
} from "../http/wire/exceptions.ts";
import type { Transport } from "../http/wire/exchange.ts";
import { HttpTimeoutException, SocketException, SocketTimeoutException } from "./exceptions.ts";

/** A `Duration`, or a number of ms. Zero is no limit. */
type Timeout = Duration | number;

function millisOf(timeout: Timeout): number {
  const millis = timeout instanceof Duration ? timeout.toMillis() : Number(timeout);
  return millis > 0 ? millis : Infinity;
}

/** The HTTP library under a `RestClient` or a `RestTemplate`: the place for its timeouts. */
export abstract class ClientHttpRequestFactory {
  /** @internal */
  abstract transportFor(method: string): Transport;
  /** @internal The library's own exception for what went wrong on the wire. */
  abstract translate(error: Throwable, url: URI): Throwable;

  /** @internal The same, once the response has begun. */
  translateMidBody(error: Throwable, url: URI): Throwable {
    return error instanceof PrematureCloseException
      ? new IOException("Premature EOF")
      : this.translate(error, url);
  }

  /** @internal */
  get defaultHeaders(): HttpHeaders {
    return new HttpHeaders();
  }
}

/**
 * Reactor Netty, which `RestClient` picks when it is on the classpath, as it is beside WebClient.
 * It shares WebClient's pool, and refuses to wait on an event loop. Made with no argument, it has
 * a read timeout of 10 s.
 */
export class ReactorClientHttpRequestFactory extends ClientHttpRequestFactory {
  #client: HttpClient;

  constructor(client?: HttpClient) {
    super();
    this.#client =
      client ?? HttpClient.create().compress(true).responseTimeout(Duration.ofSeconds(10));
  }

  /** How long connecting may take. */
  setConnectTimeout(timeout: Timeout): void {
    this.#client = this.#client.option(ChannelOption.CONNECT_TIMEOUT_MILLIS, millisOf(timeout));
  }

  /** The longest silence to put up with. It does not limit the whole call. */
  setReadTimeout(timeout: Timeout): void {
    const millis = millisOf(timeout);
    this.#client = this.#client.responseTimeout(
      millis < Infinity ? Duration.ofMillis(millis) : null,
    );
  }

  /** @internal */
  override get defaultHeaders(): HttpHeaders {
    return this.#client.defaultHeaders;
  }

  /** @internal */
  transportFor(): Transport {
    return this.#client.transport;
  }

  /** @internal */
  translate(error: Throwable): Throwable {
    return error instanceof IOException ? error : new IOException(error.getMessage(), error);
  }

  /** @internal */
  override translateMidBody(error: Throwable): Throwable {
    return Exceptions.propagate(error);
  }
}

/** The JDK's clients open as many connections as they need, and use no event loop. */
abstract class JdkFactory extends ClientHttpRequestFactory {
  /** @internal */
  protected connectTimeout = Infinity;
  #readTimeout = Infinity;
  readonly #connections = ConnectionProvider.builder("jdk").maxConnections(Infinity).build();

  /** How long to wait for the response. By default there is no limit. */
  setReadTimeout(timeout: Timeout): void {
    this.#readTimeout = millisOf(timeout);
  }

  /** @internal */
  transportFor(_method: string): Transport {
    const { clock, thread } = world();
    return {
      poolFor: (address) => this.#connections.poolFor(address),
      connectTimeout: this.connectTimeout,
      readTimeout: () => this.#readTimeout,
      followsRedirects: false,
      reader: { schedule: (task, delay = 0) => clock.schedule(delay, thread.bind(task)) },
    };
  }
}

/**
 * The JDK's `HttpURLConnection`, which `new RestTemplate()` uses. It has no timeouts until they
 * are set, and it holds any thread without complaint, even an event loop.
 */
export class SimpleClientHttpRequestFactory extends JdkFactory {
  /** How long connecting may take. By default there is no limit. */
  setConnectTimeout(timeout: Timeout): void {
    this.connectTimeout = millisOf(timeout);
  }

  /** @internal */
  override transportFor(method: string): Transport {
    return { ...super.transportFor(method), followsRedirects: method === "GET" };
  }

  /** @internal */
  translate(error: Throwable, url: URI): Throwable {
    if (error instanceof ReadTimeoutException) return new SocketTimeoutException("Read timed out");
    if (error instanceof ConnectTimeoutException)
      return new SocketTimeoutException("Connect timed out");
    if (error instanceof UnknownHostException) return new UnknownHostException(url.getHost());
    if (error instanceof ConnectException) return new ConnectException("Connection refused");
    return new SocketException("Unexpected end of file from server");
  }
}

/**
 * The JDK's `java.net.http.HttpClient`, which `RestClient` picks when no other library is on the
 * classpath. It holds any thread without complaint, even an event loop.
 */
export class JdkClientHttpRequestFactory extends JdkFactory {
  constructor(...client: []) {
    super();
    if (client.length > 0) throw notSimulated("A java.net.http.HttpClient of your own");
  }

  /** @internal */
  translate(error: Throwable): Throwable {
    if (error instanceof ReadTimeoutException) return new HttpTimeoutException("Request cancelled");
    return error instanceof PrematureCloseException
      ? new IOException("HTTP/1.1 header parser received no bytes")
      : new ConnectException();
  }
}
