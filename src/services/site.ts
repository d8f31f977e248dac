import { getResponse, type HttpHandler } from "msw";
import type { Packet, Remote, WireRequest } from "../simulation/network.ts";
import { type Endpoint, partsOf, type Service } from "./catalog.ts";
import { cinego } from "./cinego.ts";
import { citycare } from "./citycare.ts";
import { dataFor } from "./data.ts";
import { faultOf } from "./faults.ts";
import { handlerOf } from "./handler.ts";
import { notFound, Refusal, type Resolver } from "./reply.ts";
import { errorReply, responseOf } from "./response.ts";
import type { Surroundings } from "./surroundings.ts";
import { tiffinbox } from "./tiffinbox.ts";

const LOGIC = { "cinego.test": cinego, "citycare.test": citycare, "tiffinbox.test": tiffinbox };
const REFUSAL_LATENCY = 40;

interface Route {
  endpoint: Endpoint;
  method: string;
  pattern: RegExp;
  handler?: HttpHandler;
}

/** One running service. It turns what arrives into a `Request`, and its `Response` into packets. */
export class Site implements Remote {
  private readonly routes: Route[];
  private readonly resolvers: Record<string, Resolver>;

  constructor(
    private readonly service: Service,
    private readonly around: Surroundings,
  ) {
    this.resolvers = LOGIC[service.host as keyof typeof LOGIC](dataFor(around.scenario));
    this.routes = service.endpoints.map((endpoint) => {
      const { method, path } = partsOf(endpoint.key);
      const pattern = new RegExp(`^${path.replace(/\{\w+\}/g, "[^/?]+")}(\\?|$)`);
      return { endpoint, method, pattern };
    });
  }

  connectTime(wire: WireRequest): number {
    const route = this.routeOf(wire);
    return (route && faultOf(this.around.scenario, route.endpoint).connectTime) ?? 0;
  }

  serve(wire: WireRequest, send: (packet: Packet) => void): () => void {
    let isHungUp = false;
    this.respond(wire)
      .then(async (response) => {
        for await (const packet of packetsOf(response)) {
          if (isHungUp) break;
          if (packet.kind !== "chunk" || wire.method !== "HEAD") send(packet);
        }
      })
      .catch(() => isHungUp || send({ kind: "drop" }));
    return () => (isHungUp = true);
  }

  private async respond(wire: WireRequest): Promise<Response> {
    const url = `http://${this.service.host}${wire.target}`;
    const route = this.routeOf(wire);
    if (!route) return this.refuse(url, this.refusalOf(wire));
    let request: Request;
    try {
      request = requestOf(url, wire);
    } catch {
      return this.refuse(url, new Refusal(400));
    }
    // MSW parses the URL anew for each handler that it is given, so it gets only the likely one.
    route.handler ??= handlerOf(route.endpoint, this.resolvers[route.endpoint.key], this.around);
    return (await getResponse([route.handler], request)) ?? this.refuse(url, notFound());
  }

  private routeOf({ method, target }: WireRequest): Route | undefined {
    const methods = ["ANY", asServed(method)];
    return this.routes.find(
      (route) => methods.includes(route.method) && route.pattern.test(target),
    );
  }

  private refusalOf({ target }: WireRequest): Refusal {
    const allowed = this.routes.filter(({ pattern }) => pattern.test(target));
    if (allowed.length === 0) return notFound();
    return new Refusal(405, { headers: { Allow: allowed.map(({ method }) => method).join(", ") } });
  }

  private async refuse(url: string, refusal: Refusal): Promise<Response> {
    await this.around.sleep(REFUSAL_LATENCY);
    return responseOf(errorReply(refusal, new Request(url), this.around), this.around);
  }
}

/** HEAD is a GET whose body stays behind. */
function asServed(method: string): string {
  return method === "HEAD" ? "GET" : method;
}

/** Throws if the request is malformed. */
function requestOf(url: string, wire: WireRequest): Request {
  decodeURIComponent(wire.target.split("?")[0]);
  const method = asServed(wire.method);
  const body = method === "GET" || !wire.body ? undefined : wire.body;
  const request = new Request(url, { method, body });
  return Object.defineProperties(request, {
    // A browser's Request would drop Cookie, Host and others. Headers that stand alone keep them.
    headers: { value: new Headers(wire.headers) },
    // MSW copies each request for a log that is not kept here, and copying a body is slow.
    clone: { value: () => request },
  });
}

async function* packetsOf(response: Response): AsyncGenerator<Packet> {
  if (response.type === "error") return yield { kind: "drop" };
  yield { kind: "head", status: response.status, headers: [...response.headers].map(capitalise) };
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(part.value);
    yield { kind: "chunk", text, bytes: part.value.length };
  }
  yield { kind: "end" };
}

function capitalise([name, value]: [string, string]): [string, string] {
  return [name.replace(/^www|\b[a-z]/g, (start) => start.toUpperCase()), value];
}
