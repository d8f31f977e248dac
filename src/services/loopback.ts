import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import type { Packet, WireRequest } from "../simulation/network.ts";
import type { Scenario } from "../trace/scenario.ts";
import type { ServiceRecord } from "../trace/trace.ts";
import { SERVICES } from "./catalog.ts";
import { checkFaults } from "./faults.ts";
import { Site } from "./site.ts";
import type { Surroundings } from "./surroundings.ts";

export interface ServeOptions {
  /** The default is any free port. */
  port?: number;
  scenario?: Scenario;
  onRequest?(request: WireRequest): void;
  onRecord?(record: Omit<ServiceRecord, "at">): void;
}

export interface RunningServices {
  port: number;
  close(): void;
}

/**
 * Serves all the services in real time, on one port of 127.0.0.1. A request names its service by
 * its Host header, by using the port as its HTTP proxy, or by a path such as `/cinego.test/ratings`.
 * Nothing is ever passed on to another host.
 */
export async function serveServices(options: ServeOptions = {}): Promise<RunningServices> {
  const around: Surroundings = {
    scenario: options.scenario ?? {},
    timestamp: () => new Date().toISOString(),
    sleep: (millis) => setTimeout(millis, undefined, { ref: false }),
    readText: (request) => request.text(),
    keep: (record) => options.onRecord?.(record),
  };
  checkFaults(around.scenario);
  const sites = new Map(SERVICES.map((service) => [service.host, new Site(service, around)]));

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = await wireRequestOf(incoming);
    const site = sites.get(request.authority);
    if (!site) {
      const known = [...sites.keys()].map((host) => `/${host}`).join(", ");
      response.writeHead(404, { "Content-Type": "text/plain" });
      response.end(`No such service. Begin the path with one of ${known}.\n`);
      return;
    }
    options.onRequest?.(request);
    const hangUp = site.serve(request, (packet) => write(packet, response));
    response.on("close", hangUp);
  }

  const server = createServer({ keepAliveTimeout: 0 }, (incoming, response) => {
    answer(incoming, response).catch(() => response.destroy());
  });
  // Reactor Netty asks a proxy for a tunnel even for plain HTTP. The tunnel ends at this server.
  server.on("connect", ({ url = "" }, socket: Socket) => {
    socket.on("error", () => socket.destroy());
    if (!sites.has(url.replace(/:80$/, ""))) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    server.emit("connection", socket);
  });
  await once(
    server.listen({ port: options.port ?? 0, host: "127.0.0.1", backlog: 2048 }),
    "listening",
  );
  return {
    port: (server.address() as AddressInfo).port,
    close: () => server.close().closeAllConnections(),
  };
}

const HOST_IN_URL = /^(?:http:\/)?\/([\w-]+\.test)(?::80)?(\/.*)?$/;

async function wireRequestOf(incoming: IncomingMessage): Promise<WireRequest> {
  const { method = "GET", url = "/", headers, rawHeaders } = incoming;
  const named = HOST_IN_URL.exec(url);
  return {
    method,
    authority: named?.[1] ?? (headers.host ?? "").toLowerCase().replace(/:\d+$/, ""),
    target: named ? (named[2] ?? "/") : url,
    headers: rawHeaders.flatMap((name, index) =>
      index % 2 ? [] : [[name, rawHeaders[index + 1]]],
    ),
    body: (await buffer(incoming)).toString(),
  };
}

function write(packet: Packet, response: ServerResponse): void {
  switch (packet.kind) {
    case "head":
      response.sendDate = false;
      // Otherwise Node adds a Connection header that the simulated services do not send.
      response.removeHeader("Connection");
      response.writeHead(packet.status, Object.fromEntries(packet.headers));
      return;
    case "chunk":
      return void response.write(packet.text);
    case "end":
      return void response.end();
    case "drop":
      if (response.headersSent) response.flushHeaders();
      setImmediate(() => response.socket?.end());
  }
}
