import type { Rule } from "../rule.ts";
import { requestLine } from "../wording.ts";

export const clientPerRequest: Rule = function* ({ trace, outgoing }) {
  const { clients, exchanges } = trace;
  // A client that is built on first use and then kept goes on to serve other requests.
  const kept = new Set<number | undefined>();
  for (const { client, serving } of outgoing) {
    if (client !== undefined && clients[client].serving !== serving) kept.add(client);
  }
  for (const [id, { line, serving }] of clients.entries()) {
    if (serving === undefined || kept.has(id)) continue;
    yield {
      line,
      message:
        `This client was built while answering ${requestLine(exchanges[serving])}, so each ` +
        "request pays to set one up. A client is safe to share: build it once, outside the " +
        "endpoint, and put what varies in the request, with uri and header.",
    };
  }
};
