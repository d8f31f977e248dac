/* Reads a Java interface's `@HttpExchange` annotations into the description that TypeScript writes. */
import { notSimulated } from "../../jdk/program-errors.ts";
import {
  annotation,
  type Instance,
  isJavaClass,
  type JavaClass,
  type Method,
  methodsOf,
  type Parameter,
  type TypeReference,
} from "../../jdk/reflect/definition.ts";
import { Void } from "../http/json/types.ts";
import type {
  ClientOf,
  ExchangeMethod,
  ExchangeParameter,
  HttpInterface,
  Returns,
} from "../rest/http-exchange.ts";
import { HttpServiceProxyFactory as Factory } from "../rest/proxy-factory.ts";
import { Application } from "./application.ts";
import { EXCHANGE_VERBS } from "./http-interface-annotations.ts";
import { mistake, several } from "./rule.ts";

const PLACES = {
  PathVariable: "path",
  RequestParam: "query",
  RequestHeader: "header",
  RequestBody: "body",
} as const;
const WRAPPERS = new Map([
  ["Mono", "mono"],
  ["Flux", "flux"],
  ["ResponseEntity", "entity"],
]);

export class HttpServiceProxyFactory extends Factory {
  override createClient<Methods>(service: HttpInterface<Methods> | JavaClass): ClientOf<Methods> {
    if (!isJavaClass(service) || service.definition.kind !== "interface")
      throw mistake(
        "createClient needs one of the program's interfaces, as in createClient(Ratings.class).",
        {},
      );
    const app = Application.current;
    const shared = annotation(service.definition, "HttpExchange") ?? {};
    const methods: Record<string, ExchangeMethod> = {};
    for (const method of methodsOf(service).filter(({ body }) => !body)) {
      if (Object.hasOwn(methods, method.name))
        throw mistake(notSimulated("An overloaded method of an HTTP interface").message, method);
      methods[method.name] = describe(method, shared, app);
    }
    const client: Instance = app.classes.create(service, []);
    return Object.assign(
      client,
      super.createClient({ url: urlIn(shared), methods }),
    ) as ClientOf<Methods>;
  }
}

function urlIn(values: Record<string, unknown>): string {
  return String(values.url ?? values.value ?? "");
}

function describe(
  method: Method,
  shared: Record<string, unknown>,
  app: Application,
): ExchangeMethod {
  const name = Object.keys(EXCHANGE_VERBS).find((each) => annotation(method, each));
  if (!name) throw mistake(`${method.name}() needs @GetExchange or one of its kin.`, method);
  const own = annotation(method, name)!;
  const verb = EXCHANGE_VERBS[name] ?? own.method ?? shared.method;
  if (!verb) throw mistake(`HttpMethod is required for ${method.name}().`, method);
  return {
    method: String(verb),
    url: urlIn(own),
    accept: several(own.accept ?? shared.accept),
    contentType: (own.contentType ?? shared.contentType) as string | undefined,
    returns: returnsOf(method.returns, app),
    parameters: method.parameters.map(parameterOf),
  };
}

function returnsOf(type: TypeReference, app: Application): Returns {
  if (/^void$/i.test(type.name)) return Void;
  const wrapper = WRAPPERS.get(type.name);
  if (!wrapper) return app.typeOf(type);
  return { wrapper, inner: returnsOf(type.args?.[0] ?? { name: "Object" }, app) } as Returns;
}

function parameterOf(parameter: Parameter): ExchangeParameter {
  for (const [marker, place] of Object.entries(PLACES)) {
    const values = annotation(parameter, marker);
    if (!values) continue;
    return {
      place,
      name: String(values.name ?? values.value ?? parameter.name),
      isRequired: values.required !== false && parameter.type.name !== "Optional",
      fallback: values.defaultValue,
    };
  }
  throw mistake(
    `Could not resolve the parameter ${parameter.name}. Mark it @PathVariable, @RequestParam, @RequestHeader or @RequestBody.`,
    parameter,
  );
}
