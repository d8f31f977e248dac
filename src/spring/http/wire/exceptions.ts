import { IOException, RuntimeException, TimeoutException } from "../../../jdk/exceptions.ts";

/** No address is known for a host's name. */
export class UnknownHostException extends IOException {
  static override readonly className: string = "java.net.UnknownHostException";
}

/** A connection could not be made. */
export class ConnectException extends IOException {
  static override readonly className: string = "java.net.ConnectException";
}

export class AnnotatedConnectException extends ConnectException {
  static override readonly className: string =
    "io.netty.channel.AbstractChannel$AnnotatedConnectException";
}

/** Connecting took longer than `ChannelOption.CONNECT_TIMEOUT_MILLIS`. */
export class ConnectTimeoutException extends ConnectException {
  static override readonly className: string = "io.netty.channel.ConnectTimeoutException";
}

/** Nothing arrived within the response timeout. It has no message, and is no `TimeoutException`. */
export class ReadTimeoutException extends RuntimeException {
  static override readonly className: string = "io.netty.handler.timeout.ReadTimeoutException";
}

/** The server closed the connection before its response was whole. */
export class PrematureCloseException extends IOException {
  static override readonly className: string = "reactor.netty.http.client.PrematureCloseException";
}

/** Every connection is busy, and so many requests wait for one that no more may. */
export class PoolAcquirePendingLimitException extends RuntimeException {
  static override readonly className: string =
    "reactor.netty.internal.shaded.reactor.pool.PoolAcquirePendingLimitException";
}

/** A request waited too long for a connection. */
export class PoolAcquireTimeoutException extends TimeoutException {
  static override readonly className: string =
    "reactor.netty.internal.shaded.reactor.pool.PoolAcquireTimeoutException";
}
