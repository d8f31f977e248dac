import type { Rule } from "../rule.ts";
import { unusedChains } from "../unused-chains.ts";

export const neverSubscribed: Rule = function* (index) {
  const emitted = new Set<number | undefined>();
  for (const event of index.trace.events) if (event.kind === "value") emitted.add(event.publisher);
  for (const { last, idle, branchesOff } of unusedChains(index)) {
    // Other rules have better words for those.
    if (branchesOff || emitted.has(last.id)) continue;
    const printed = last.fate === "printed" ? " Printing it shows the recipe, not a result." : "";
    yield {
      line: idle.at(-1)!.line,
      message:
        `Nothing subscribed to this ${last.type}, so none of it ran: a chain only describes work.${printed} ` +
        "Return it from the endpoint, join it to the chain around it with flatMap or then, " +
        "or end it with subscribe() or block().",
    };
  }
};
