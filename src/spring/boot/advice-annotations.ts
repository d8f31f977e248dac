import { Throwable, type ThrowableClass } from "../../jdk/exceptions.ts";
import { notSimulated } from "../../jdk/program-errors.ts";
import {
  annotation,
  type Instance,
  type JavaClass,
  type Method,
  type Parameter,
} from "../../jdk/reflect/definition.ts";
import type { ExceptionHandler } from "../server/exception-handlers.ts";
import { server } from "../server/server.ts";
import type { Application } from "./application.ts";
import { component } from "./bean-annotations.ts";
import { statusIn } from "./controller-annotations.ts";
import { advised } from "./proxy.ts";
import { READERS_BY_TYPE } from "./request-arguments.ts";
import { type AnnotationRule, mistake, several, type Use } from "./rule.ts";

function exceptionClassOf({ type }: Parameter, app: Application): ThrowableClass | undefined {
  const found = app.classes.find(type.name) as ThrowableClass | undefined;
  return found === Throwable || found?.prototype instanceof Throwable ? found : undefined;
}

function addExceptionHandler({ values, target, app }: Use<Method>, bean: Instance): void {
  const { definition } = bean.constructor as JavaClass;
  const isLocal = annotation(definition, "RestController") !== undefined;
  const isRest =
    annotation(definition, "RestControllerAdvice") ?? annotation(target, "ResponseBody");
  if (!isLocal && !isRest) {
    if (!annotation(definition, "ControllerAdvice")) return;
    if (!/^(ResponseEntity|ProblemDetail|Mono)$/.test(target.returns.name))
      throw mistake(
        notSimulated("A view, which a @ControllerAdvice's plain result names,").message,
        target,
      );
  }
  const readers = target.parameters.map((parameter): ExceptionHandler["handle"] => {
    if (exceptionClassOf(parameter, app)) return (error) => error;
    const read = READERS_BY_TYPE.get(parameter.type.name);
    if (read) return (_, request) => read(request);
    throw mistake(
      notSimulated(`An exception handler's parameter of type ${parameter.type.name}`).message,
      parameter,
    );
  });
  const listed = several<ThrowableClass>(values.value ?? values.exception);
  const types =
    listed.length > 0
      ? listed
      : target.parameters.flatMap((each) => exceptionClassOf(each, app) ?? []);
  if (types.length === 0) throw mistake(`No exception types mapped to ${target.name}`, target);

  const call = advised(target, bean, app);
  for (const type of types) {
    server().exceptionHandlers.add({
      type,
      handle: (error, request) => call(...readers.map((read) => read(error, request))),
      status: statusIn(annotation(target, "ResponseStatus")),
      owner: bean,
      isLocal,
      order: annotation(definition, "Order")?.value as number | undefined,
    });
  }
}

export const ADVICE_ANNOTATIONS: Record<string, AnnotationRule> = {
  RestControllerAdvice: component(),
  ControllerAdvice: component(),
  ExceptionHandler: { attributes: ["value", "exception"], onBeanMethod: addExceptionHandler },
};
