import type { Rule } from "../rule.ts";
import { unusedChains } from "../unused-chains.ts";

export const resultDiscarded: Rule = function* (index) {
  for (const { last, idle, branchesOff } of unusedChains(index)) {
    if (!branchesOff || last.fate !== "dropped") continue;
    const { name, line } = idle.at(-1)!;
    yield {
      line,
      message:
        `This ${name} had no effect, because its result was thrown away. An operator does not ` +
        `change what it is called on: it returns a new ${last.type}. ` +
        "Keep that one, and subscribe to it or return it.",
    };
  }
};
