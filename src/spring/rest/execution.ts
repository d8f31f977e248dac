/* One request of a blocking client: through its interceptors, onto the wire, and back. */
import {
  IllegalStateException,
  InterruptedException,
  IOException,
  type Throwable,
} from "../../jdk/exceptions.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import type { Steps } from "../../jdk/steps.ts";
import { blockingCall, type Wake } from "../../simulation/blocking.ts";
import { reasonPhraseOf } from "../../simulation/reason-phrases.ts";
import { world } from "../../simulation/world.ts";
import { type HttpRequest, viewOf } from "../client/exceptions.ts";
import { asFunction } from "../client/program-callbacks.ts";
import { encodeOne } from "../http/codec/encoders.ts";
import { HttpHeaders } from "../http/headers.ts";
import { MediaType } from "../http/media-type.ts";
import type { HttpMethod } from "../http/method.ts";
import { HttpStatusCode } from "../http/status.ts";
import { joinUri, type URI } from "../http/uri/uri.ts";
import { Address } from "../http/wire/address.ts";
import type { ResponseListener } from "../http/wire/exchange.ts";
import { type OutgoingRequest, send } from "../http/wire/send.ts";
import { Server } from "../server/server.ts";
import { ResourceAccessException } from "./exceptions.ts";
import {
  type ClientHttpRequestFactory,
  JdkClientHttpRequestFactory,
  ReactorClientHttpRequestFactory,
} from "./request-factories.ts";
import { bytesOf, ClientHttpResponse, type Received } from "./response.ts";

/** The rest of the way: later interceptors, and then the network. */
export interface ClientHttpRequestExecution {
  /** Sends the request, and holds the thread until the response is there. */
  execute(request: HttpRequest, body: number[]): Promise<ClientHttpResponse>;
}

/** Code around every request of a blocking client. It may change the request's headers. */
export type ClientHttpRequestInterceptor = (
  request: HttpRequest,
  body: number[],
  execution: ClientHttpRequestExecution,
) => Promise<ClientHttpResponse>;

/** What both blocking clients send their requests with. */
export interface Channel {
  factory: ClientHttpRequestFactory;
  interceptors: ClientHttpRequestInterceptor[];
  /** Its index in the trace. */
  client?: number;
}

export interface BlockingRequest {
  /** The program's call, as the timeline names it. */
  call: string;
  method: HttpMethod;
  url: URI;
  headers: HttpHeaders;
  body?: unknown;
}

const PLAIN_TEXT = MediaType.valueOf("text/plain;charset=ISO-8859-1");

/** As the clients' messages name a request. The query is left out, since it may hold secrets. */
export function describe({ method, url }: BlockingRequest): string {
  return `${method} request for "${joinUri({ ...url.parts, query: undefined, fragment: undefined })}"`;
}

/** Holds the calling thread until the whole response has come. */
export function* execute(request: BlockingRequest, channel: Channel): Steps<ClientHttpResponse> {
  const text = encode(request);
  const proceed = (index: number, view: HttpRequest, body?: string): unknown => {
    const interceptor = channel.interceptors.at(index);
    if (!interceptor) return transmit(request.call, outgoing(view, body, channel), channel);
    const execution = {
      execute: (next: HttpRequest, bytes: number[]) =>
        proceed(index + 1, next, textOf(bytes)) as Promise<ClientHttpResponse>,
    };
    return asFunction(interceptor, "intercept")(view, bytesOf(body ?? ""), execution);
  };
  try {
    const response: unknown = yield proceed(0, viewOf(request), text);
    if (response instanceof ClientHttpResponse) return response;
    throw new UsageError("An interceptor must return the response of execution.execute().");
  } catch (thrown) {
    if (!(thrown instanceof IOException)) throw thrown;
    const message = `I/O error on ${describe(request)}: ${thrown.getMessage()}`;
    throw new ResourceAccessException(message, thrown);
  }
}

function textOf(bytes: number[]): string | undefined {
  return new TextDecoder().decode(Uint8Array.from(bytes)) || undefined;
}

function encode({ body, headers }: BlockingRequest): string | undefined {
  if (body === undefined || body === null) return undefined;
  const usual = typeof body === "string" ? PLAIN_TEXT : null;
  const { text, contentType } = encodeOne(body, headers.getContentType() ?? usual);
  headers.setContentType(contentType);
  return text;
}

function outgoing(view: HttpRequest, text: string | undefined, channel: Channel): OutgoingRequest {
  const headers = channel.factory.defaultHeaders;
  headers.putAll(view.getHeaders());
  const contentType = headers.getContentType() ?? MediaType.APPLICATION_OCTET_STREAM;
  const payload = text === undefined ? undefined : { text, contentType };
  return { method: view.getMethod().name(), url: view.getURI(), headers, payload };
}

function transmit(call: string, request: OutgoingRequest, { factory, client }: Channel): unknown {
  const { thread, recorder } = world();
  const line = recorder.isFull ? undefined : world().callSite();
  const start = (wake: Wake<ClientHttpResponse>) =>
    send(request, factory.transportFor(request.method), listenerFor(request, factory, wake), {
      client,
      line,
    });
  if (factory instanceof ReactorClientHttpRequestFactory && thread.nonBlocking) {
    // Reactor's block() subscribes before it looks at its thread, so the request still goes out.
    start({ resolve() {}, reject() {} });
    const message = `block()/blockFirst()/blockLast() are blocking, which is not supported in thread ${thread.name}`;
    throw new IOException(message, new IllegalStateException(message));
  }
  return blockingCall<ClientHttpResponse>(call, (wake) => {
    const sending = start(wake);
    if (!(factory instanceof ReactorClientHttpRequestFactory)) return;
    thread.interrupt = () => {
      sending.cancel();
      wake.reject(new IOException("java.lang.InterruptedException", new InterruptedException()));
    };
  });
}

function listenerFor(
  { url }: OutgoingRequest,
  factory: ClientHttpRequestFactory,
  wake: Wake<ClientHttpResponse>,
): ResponseListener {
  let received: Received | undefined;
  return {
    head(code, pairs) {
      const status = HttpStatusCode.valueOf(code);
      const statusText = hearsNoPhrase(url, factory) ? "" : (reasonPhraseOf(code) ?? "");
      received = { status, statusText, headers: HttpHeaders.of(pairs), body: "" };
    },
    chunk: (text) => void (received!.body += text),
    end(error?: Throwable) {
      if (!received) return wake.reject(factory.translate(error!, url));
      const failure = error && factory.translateMidBody(error, url);
      wake.resolve(new ClientHttpResponse({ ...received, failure }));
    },
  };
}

/** Tomcat sends no words with a status. Only the JDK's newer client makes up its own. */
function hearsNoPhrase(url: URI, factory: ClientHttpRequestFactory): boolean {
  const { remote } = new Address(url);
  const isTomcat = remote instanceof Server && remote.kind !== "webflux";
  return isTomcat && !(factory instanceof JdkClientHttpRequestFactory);
}

/** Puts a new client in the trace, so that one built for each request can be noticed. */
export function registerClient(): number {
  const current = world();
  return current.trace.clients.push({ line: current.callSite(), serving: current.serving }) - 1;
}
