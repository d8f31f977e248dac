import type { Duration } from "../../jdk/duration.ts";
import { blockingCall, type Wake } from "../../simulation/blocking.ts";
import type { Packet, WireRequest } from "../../simulation/network.ts";
import { world } from "../../simulation/world.ts";
import type { Call } from "../../trace/scenario.ts";
import { HttpHeaders } from "../http/headers.ts";
import { writeJson } from "../http/json/writer.ts";
import { MediaType } from "../http/media-type.ts";
import { encode } from "../http/uri/encoding.ts";
import { URI } from "../http/uri/uri.ts";
import { Address } from "../http/wire/address.ts";
import { ExchangeLog, type Origin } from "../http/wire/exchange-log.ts";
import { wireRequestOf } from "../http/wire/send.ts";
import { Server, server } from "./server.ts";

export interface CurlOptions {
  /** The default is GET, or POST if there is a body. */
  method?: string;
  headers?: Record<string, string | MediaType>;
  /** A string is sent as it is, and anything else as JSON. The default `Content-Type` is JSON's. */
  body?: unknown;
  /** Hangs up after this long, and gives what has come. An endless stream needs it. */
  maxTime?: Duration;
}

export interface CurlResponse {
  /** 0 if no response came. */
  status: number;
  /** By name, in any case. */
  headers: Record<string, string>;
  body: string;
}

/**
 * Calls one of your own endpoints or, given a whole URL, a mocked service. It blocks until the
 * response is whole, so write `await`.
 * @example const { status, body } = await curl("/desk/icu");
 */
export function curl(path: string, options: CurlOptions = {}): Promise<CurlResponse> {
  return call(path, options, { line: world().callSite() });
}

/** Makes a scenario's calls, one after another. */
export async function sendCalls(calls: readonly Call[] = []): Promise<void> {
  for (const [index, { path, ...options }] of calls.entries()) {
    // An unknown host is on the timeline and in the console. It is not the program's failure.
    await call(path, options, { call: index }).catch(() => {});
  }
}

/** A call as it will travel, and where to. */
export function prepare(
  path: string,
  options: CurlOptions,
): { address: Address; request: WireRequest } {
  const url = URI.create(encode(wholeUrl(path.trim()), "anywhere"));
  const address = new Address(url);
  return { address, request: requestOf(url, address, options) };
}

function call(path: string, options: CurlOptions, origin: Origin): Promise<CurlResponse> {
  const { address, request } = prepare(path, options);
  return blockingCall("curl()", (wake) =>
    converse(address, request, origin, options.maxTime, wake),
  );
}

function wholeUrl(path: string): string {
  if (/^https?:\/\//i.test(path)) {
    if (/^http:\/\/localhost\b/.test(path)) server().listen();
    return path;
  }
  if (/^(localhost:\d+|[\w-]+\.test)(\/|$)/.test(path)) return wholeUrl(`http://${path}`);
  return `http://localhost:${server().listen().port}/${path.replace(/^\//, "")}`;
}

function requestOf(
  url: URI,
  address: Address,
  { method, headers: given = {}, body }: CurlOptions,
): WireRequest {
  const headers = HttpHeaders.of(
    Object.entries(given).map(([name, value]) => [name, String(value)]),
  );
  const text = typeof body === "string" || body === undefined ? body : writeJson(body);
  const contentType = headers.getContentType() ?? MediaType.APPLICATION_JSON;
  const payload = text ? { text, contentType } : undefined;
  const verb = method?.toString().toUpperCase() ?? (payload ? "POST" : "GET");
  return wireRequestOf({ method: verb, url, headers, payload }, address);
}

/** curl is another process, so it needs none of the program's connections or event loops. */
function converse(
  address: Address,
  request: WireRequest,
  origin: Origin,
  maxTime: Duration | undefined,
  wake: Wake<CurlResponse>,
): void {
  const { clock, thread } = world();
  const { remote } = address;
  const response: CurlResponse = { status: 0, headers: {}, body: "" };
  const timer = clock.schedule(
    maxTime?.toMillis() ?? Infinity,
    thread.bind(() => finish(hangUp)),
  );
  const finish = (last?: () => void): void => {
    last?.();
    timer.cancel();
    wake.resolve(response);
  };
  const receive = (packet: Packet): void => {
    if (packet.kind === "head")
      Object.assign(response, { status: packet.status, headers: byName(packet.headers) });
    else if (packet.kind === "chunk") response.body += packet.text;
    else finish();
  };
  const hangUp =
    remote instanceof Server
      ? remote.serve(request, receive, origin)
      : askService(address, request, origin, receive, wake);
}

/** The program's server writes its own exchanges into the trace. For any other, curl does. */
function askService(
  address: Address,
  request: WireRequest,
  origin: Origin,
  receive: (packet: Packet) => void,
  wake: Wake<never>,
): () => void {
  const { clock, thread } = world();
  const log = new ExchangeLog("outgoing", address.url, request, origin);
  if (!address.remote) {
    const error = address.explainSilence(origin.line);
    log.end("failed", error);
    wake.reject(error);
    return () => {};
  }
  log.sent();
  const hangUp = address.remote.serve(request, (packet) => {
    const arrive = (): void => {
      if (packet.kind === "drop") log.end("failed");
      else log.add(packet);
      receive(packet);
    };
    clock.schedule(
      0,
      log.onBehalf(() => thread.bind(arrive)),
    );
  });
  return () => {
    log.end("cancelled");
    hangUp();
  };
}

function byName(pairs: [string, string][]): Record<string, string> {
  const headers = HttpHeaders.of(pairs);
  return new Proxy(Object.fromEntries(headers.toSingleValueMap()), {
    get: (all, name) =>
      (typeof name === "string" && headers.get(name)?.join(", ")) || Reflect.get(all, name),
  });
}
