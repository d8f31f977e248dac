import type { ServiceRecord } from "../trace/trace.ts";
import type { Expectation } from "./grade.ts";

type Fields = ServiceRecord["data"];

/** The services made exactly these records of a kind, in order. Only the given fields count. */
export function keeps(kind: string, wanted: Fields[], advice: string): Expectation {
  const names = [...new Set(wanted.flatMap(Object.keys))];
  const describe = (records: Fields[]) =>
    records
      .map((fields) => `\`${JSON.stringify(fields, names.length > 0 ? names : undefined)}\``)
      .join(", ") || "none";

  return ({ serviceRecords }) => {
    const kept = serviceRecords.filter((record) => record.kind === kind).map(({ data }) => data);
    if (describe(kept) === describe(wanted)) return undefined;
    return {
      expected: `The service's ${kind} records: ${describe(wanted)}.`,
      actual: `It has ${describe(kept)}.`,
      advice,
    };
  };
}
