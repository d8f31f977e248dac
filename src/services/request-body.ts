import { JSON_TYPE, Refusal, type Visit } from "./reply.ts";

type Shape = Record<string, "string" | "number">;
type Fields<S extends Shape> = { [Name in keyof S]: S[Name] extends "string" ? string : number };

/** The fields of a JSON body. Refuses another media type with 415, and other fields with 400. */
export function fieldsOf<S extends Shape>(
  visit: Visit,
  shape: S,
  defaults: Partial<Fields<S>> = {},
): Fields<S> {
  if (!visit.request.headers.get("Content-Type")?.startsWith(JSON_TYPE)) throw new Refusal(415);
  const given = { ...defaults, ...parse(visit.body) };
  const fields = Object.entries(shape).map(([name, type]) => {
    if (typeof given[name] !== type) throw new Refusal(400);
    return [name, given[name]];
  });
  return Object.fromEntries(fields);
}

function parse(body: string): Record<string, unknown> {
  try {
    return JSON.parse(body);
  } catch {
    throw new Refusal(400);
  }
}
