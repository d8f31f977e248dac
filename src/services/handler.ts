import { http, type HttpHandler } from "msw";
import { type Endpoint, partsOf } from "./catalog.ts";
import { type Fate, fatesOf } from "./faults.ts";
import { Refusal, type Reply, type Resolver, type Visit } from "./reply.ts";
import { errorReply, responseOf } from "./response.ts";
import type { Surroundings } from "./surroundings.ts";

type Verb = "all" | "get" | "post" | "put" | "patch" | "delete";

/**
 * The MSW handler of one endpoint. The work is done as the request arrives, so a client that
 * gives up, or loses the response, has still made its booking.
 */
export function handlerOf(
  endpoint: Endpoint,
  resolve: Resolver,
  around: Surroundings,
): HttpHandler {
  const { method, host, path } = partsOf(endpoint.key);
  const verb = (method === "ANY" ? "all" : method.toLowerCase()) as Verb;
  const nextFate = fatesOf(around.scenario, endpoint);
  const keep: Visit["keep"] = (kind, data) => around.keep({ service: host, kind, data });
  let inProgress = 0;

  function decide(visit: Visit, { failure, status }: Fate): Reply {
    if (failure === "empty-error") return { status };
    if (failure === "status") return errorReply(new Refusal(status), visit.request, around);
    try {
      return resolve(visit);
    } catch (thrown) {
      if (thrown instanceof Refusal) return errorReply(thrown, visit.request, around);
      throw thrown;
    }
  }

  const url = `http://${host}${path.replace(/\{(\w+)\}/g, ":$1")}`;
  return http[verb]<Visit["params"]>(url, async ({ request, params }) => {
    const fate = nextFate();
    if (fate.failure === "hang") return new Promise<never>(() => {});
    const body = request.body ? await around.readText(request) : "";
    const reply = decide({ request, params, body, inProgress, keep }, fate);
    const accepted = reply.status < 400 ? 1 : 0;
    inProgress += accepted;
    await around.sleep(fate.latency(reply.latency ?? endpoint.latency));
    inProgress -= accepted;
    return responseOf(reply, around, fate.failure);
  });
}
