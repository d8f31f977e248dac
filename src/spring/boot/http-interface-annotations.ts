import type { AnnotationRule } from "./rule.ts";

/** `@HttpExchange` names its own. */
export const EXCHANGE_VERBS: Record<string, string | undefined> = {
  HttpExchange: undefined,
  GetExchange: "GET",
  PostExchange: "POST",
  PutExchange: "PUT",
  PatchExchange: "PATCH",
  DeleteExchange: "DELETE",
};

const ATTRIBUTES = ["value", "url", "accept", "contentType"];

/** They do nothing until `HttpServiceProxyFactory` reads them. */
export const HTTP_INTERFACE_ANNOTATIONS: Record<string, AnnotationRule> = Object.fromEntries(
  Object.entries(EXCHANGE_VERBS).map(([name, verb]) => [
    name,
    { attributes: verb ? ATTRIBUTES : [...ATTRIBUTES, "method"] },
  ]),
);
