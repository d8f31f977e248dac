import { ValueMap } from "../../jdk/maps.ts";
import { Optional } from "../../jdk/optional.ts";
import { notSimulated, UsageError } from "../../jdk/program-errors.ts";
import type { Type } from "../../jdk/record.ts";
import {
  annotation,
  type Instance,
  type JavaClass,
  type Method,
  type Parameter,
  type TypeReference,
} from "../../jdk/reflect/definition.ts";
import { libraryFlux, libraryMono } from "../../reactor/library.ts";
import { Mono } from "../../reactor/mono.ts";
import { shapeOf } from "../http/json/types.ts";
import { eventOf } from "../http/server-sent-event.ts";
import type { HttpStatusCode } from "../http/status.ts";
import { addEndpoint } from "../server/app.ts";
import { convert } from "../server/conversion.ts";
import type { ServerRequest } from "../server/server-request.ts";
import type { Application } from "./application.ts";
import { component } from "./bean-annotations.ts";
import { advised } from "./proxy.ts";
import { type Reader, READERS_BY_TYPE } from "./request-arguments.ts";
import { type AnnotationRule, mistake, several, type Use } from "./rule.ts";
import { argumentCheck, checkBody } from "./validation-annotations.ts";

type Values = Record<string, unknown>;

const MAPPING_ATTRIBUTES = ["value", "path", "produces", "consumes", "name"];

function mapping(verb?: string): AnnotationRule {
  return {
    attributes: verb ? MAPPING_ATTRIBUTES : [...MAPPING_ATTRIBUTES, "method"],
    onBeanMethod: (use, bean) =>
      addEndpoints(use, bean, verb ? [verb] : several(use.values.method)),
  };
}

function addEndpoints(
  { values, target, app }: Use<Method>,
  bean: Instance,
  verbs: (string | undefined)[],
): void {
  const { definition } = bean.constructor as JavaClass;
  if (!annotation(definition, "RestController")) return;
  const shared = annotation(definition, "RequestMapping") ?? {};
  const options = {
    produces: several(values.produces ?? shared.produces),
    consumes: several(values.consumes ?? shared.consumes),
    status: statusIn(
      annotation(target, "ResponseStatus") ?? annotation(definition, "ResponseStatus"),
    ),
    elements: elementsOf(target.returns),
    line: target.line,
    owner: bean,
  };
  const readers = target.parameters.map((parameter) => readerFor(parameter, app));
  const call = advised(target, bean, app);
  const check = argumentCheck(target, definition);
  const handler = (request: ServerRequest): unknown => {
    const args = readers.map((read) => read(request) ?? null);
    check(args);
    return call(...args);
  };
  const paths = pathsIn(shared, app).flatMap((prefix) =>
    pathsIn(values, app).map((path) => joined(prefix, path)),
  );
  for (const path of paths) {
    for (const verb of verbs.length > 0 ? verbs : [undefined])
      addEndpoint(verb, path, options, handler);
  }
}

function pathsIn(values: Values, app: Application): string[] {
  const paths = several(values.path ?? values.value);
  return paths.length > 0 ? paths.map((path) => app.environment.resolvePlaceholders(path)) : [""];
}

function joined(prefix: string, path: string): string {
  return (path === "" ? `/${prefix}` : `/${prefix}/${path}`).replace(/\/{2,}/g, "/");
}

export function statusIn(values: Values | undefined): HttpStatusCode | undefined {
  return (values?.code ?? values?.value) as HttpStatusCode | undefined;
}

/** Spring streams strings and events, and collects most else. */
function elementsOf({ name, args }: TypeReference): Type | undefined {
  if (name === "ResponseEntity" || name === "Mono") return args && elementsOf(args[0]);
  if (name !== "Flux") return undefined;
  if (args?.[0].name === "ServerSentEvent") return eventOf(Object) as unknown as Type;
  return args?.[0].name === "String" ? String : Object;
}

function readerFor(target: Parameter, app: Application): Reader {
  try {
    const use = app.usesOn(target).find(({ rule }) => rule.argument);
    if (use) return use.rule.argument!(use);
    if (READERS_BY_TYPE.has(target.type.name)) return READERS_BY_TYPE.get(target.type.name)!;
    // A simple value with no annotation is an optional query parameter.
    if (shapeOf(app.typeOf(target.type)).kind === "scalar")
      return named("requestParam")({ values: { required: false }, target, app });
  } catch (thrown) {
    if (!(thrown instanceof UsageError)) throw thrown;
  }
  throw mistake(
    notSimulated(`An endpoint's parameter of type ${target.type.name}, as ${target.name} is,`)
      .message,
    target,
  );
}

function everything(request: ServerRequest, source: string): Map<string, unknown> {
  if (source === "pathVariable") return new ValueMap(request.pathVariables());
  if (source === "requestHeader")
    return new ValueMap(request.headers().asHttpHeaders().toSingleValueMap());
  return new ValueMap([...request.queryParams()].map(([name, [first]]) => [name, first]));
}

function named(source: "pathVariable" | "requestParam" | "requestHeader") {
  return ({ values, target, app }: Use<Parameter>): Reader => {
    const name = String(values.name ?? values.value ?? target.name);
    if (target.type.name === "Map") return (request) => everything(request, source);
    if (target.type.name === "MultiValueMap") return (request) => request.queryParams();
    if (target.type.name === "HttpHeaders") return (request) => request.headers().asHttpHeaders();
    const isOptional = target.type.name === "Optional";
    const type = app.typeOf(isOptional ? target.type.args![0] : target.type);
    const text = values.defaultValue as string | undefined;
    const absent = isOptional || values.required === false ? null : undefined;
    const fallback =
      text === undefined
        ? absent
        : convert(name, [app.environment.resolvePlaceholders(text)], type);
    const read: Reader = (request) => {
      if (source !== "pathVariable") return request[source](name, type, fallback as never);
      return absent === null && !request.pathVariables().has(name)
        ? null
        : request.pathVariable(name, type);
    };
    return isOptional ? (request) => Optional.ofNullable(read(request)) : read;
  };
}

function bodyReader({ values, target, app }: Use<Parameter>): Reader {
  const { name, args } = target.type;
  const isRequired = values.required !== false;
  const check = <T>(body: T): T => checkBody(body, target);
  if (name !== "Mono" && name !== "Flux") {
    const type = app.typeOf(target.type);
    return (request) => check(request.body(type, isRequired));
  }
  const type = app.typeOf(args?.[0] ?? { name: "Object" });
  return (request) => {
    if (!request.exchange)
      throw new UsageError(
        `A @RequestBody of type ${name} needs WebFlux, and this application runs on Spring MVC.`,
      );
    return name === "Mono"
      ? libraryMono("@RequestBody", () =>
          Mono.fromSupplier(() => check(request.body(type, isRequired))),
        )
      : libraryFlux("@RequestBody", () => request.bodyToFlux(type).map(check));
  };
}

const NAMED_ATTRIBUTES = ["value", "name", "required"];

export const CONTROLLER_ANNOTATIONS: Record<string, AnnotationRule> = {
  RestController: component(),
  RequestMapping: mapping(),
  GetMapping: mapping("GET"),
  PostMapping: mapping("POST"),
  PutMapping: mapping("PUT"),
  PatchMapping: mapping("PATCH"),
  DeleteMapping: mapping("DELETE"),
  PathVariable: { attributes: NAMED_ATTRIBUTES, argument: named("pathVariable") },
  RequestParam: {
    attributes: [...NAMED_ATTRIBUTES, "defaultValue"],
    argument: named("requestParam"),
  },
  RequestHeader: {
    attributes: [...NAMED_ATTRIBUTES, "defaultValue"],
    argument: named("requestHeader"),
  },
  RequestBody: {
    attributes: ["required"],
    argument: bodyReader,
  },
  ResponseBody: { attributes: [] },
  ResponseStatus: {
    attributes: ["value", "code", "reason"],
    onClass: ({ values }, type) =>
      void Object.assign(type.prototype, { responseStatus: statusIn(values) }),
  },
};
