import type { Rule } from "../rule.ts";
import { type Lane, noneDownstream } from "../trace-index.ts";

const ZIPS = /^((Mono|Flux)\.zip(DelayError)?|zipWith)$/;

/** A chain with one of these after the zip was written with an empty result in mind. */
const EXPECTS_EMPTY = /IfEmpty$|^(hasElements?|singleOptional|repeatWhenEmpty|blockOptional)/;

export const zipWithEmptySource: Rule = function* ({ lanes }) {
  for (const zip of lanes) {
    if (!ZIPS.test(zip.stage.name) || !endedEmpty(zip)) continue;
    const empty = zip.children.find(endedEmpty);
    if (!empty || !noneDownstream(zip, expectsEmpty)) continue;
    const { name, line } = empty.stage;
    const source = line === undefined ? name : `${name} on line ${line}`;
    yield {
      line: zip.stage.line,
      message:
        `${zip.stage.name} gave nothing, and no error, because one of its sources (${source}) ` +
        "completed without a value. Give that source a value with defaultIfEmpty or thenReturn, " +
        "or use Mono.when for steps that have no result.",
    };
  }
};

function endedEmpty({ end, values }: Lane): boolean {
  return end?.kind === "complete" && values === 0;
}

function expectsEmpty({ stage, subscriber }: Lane): boolean {
  return EXPECTS_EMPTY.test(stage.name) || EXPECTS_EMPTY.test(subscriber?.name ?? "");
}
