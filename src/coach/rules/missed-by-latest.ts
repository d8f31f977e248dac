import { partitionName } from "../../trace/kafka-queries.ts";
import type { Rule } from "../rule.ts";

/** A group that went on to get newer records may well have meant to skip the old ones. */
export const missedByLatest: Rule = function* ({ trace: { kafka } }) {
  if (!kafka) return;
  const served = new Set(kafka.deliveries.map(({ group }) => group));
  for (const move of kafka.moves) {
    if (move.kind !== "reset" || move.offset === 0 || served.has(move.group)) continue;
    yield {
      line: kafka.consumers[move.consumer].line,
      message:
        `This listener got nothing. ${partitionName(move)} already had records when the group ` +
        `${move.group} first joined, and a new group begins at the end. ` +
        "To begin at the start, set auto.offset.reset to earliest.",
    };
  }
};
