import { RuntimeException } from "../../jdk/exceptions.ts";
import {
  annotation,
  classOfInstance,
  type Declaration,
  fieldsOf,
  type Instance,
  type Method,
} from "../../jdk/reflect/definition.ts";
import * as constraints from "../server/constraints.ts";
import {
  type Constraint,
  FieldError,
  HandlerMethodValidationException,
  invalidBody,
  objectNameOf,
} from "../server/validation.ts";
import type { AnnotationRule } from "./rule.ts";

/** Thrown for a parameter in a class that is marked `@Validated`. Unless it is handled, it is a 500. */
export class ConstraintViolationException extends RuntimeException {
  static override readonly className: string = "jakarta.validation.ConstraintViolationException";
}

type Values = Record<string, unknown>;
type Make = (values: Values, message?: string) => Constraint;

const plain = (make: (message?: string) => Constraint): [string[], Make] => [
  [],
  (_, message) => make(message),
];

/** Each constraint's attributes, and how it is made from them. */
const CONSTRAINTS: Record<string, [attributes: string[], make: Make]> = {
  NotNull: plain(constraints.NotNull),
  NotEmpty: plain(constraints.NotEmpty),
  NotBlank: plain(constraints.NotBlank),
  Positive: plain(constraints.Positive),
  PositiveOrZero: plain(constraints.PositiveOrZero),
  Email: plain(constraints.Email),
  Size: [["min", "max"], constraints.Size],
  Min: [["value"], ({ value }, message) => constraints.Min(Number(value), message)],
  Max: [["value"], ({ value }, message) => constraints.Max(Number(value), message)],
  Pattern: [["regexp"], ({ regexp }, message) => constraints.Pattern(String(regexp), message)],
};

export const VALIDATION_ANNOTATIONS: Record<string, AnnotationRule> = {
  Valid: { attributes: [] },
  Validated: { attributes: [] },
  ...Object.fromEntries(
    Object.entries(CONSTRAINTS).map(([name, [own]]) => [name, { attributes: [...own, "message"] }]),
  ),
};

function constraintsOn({ annotations }: Declaration): Constraint[] {
  return annotations.flatMap(({ name, values: read }) => {
    if (!Object.hasOwn(CONSTRAINTS, name)) return [];
    const values = read();
    const message = (values.message as string | undefined)?.replace(/\{(\w+)\}/g, (whole, key) =>
      String(values[key] ?? whole),
    );
    return CONSTRAINTS[name][1](values, message);
  });
}

/** A field's own fields are checked only if it is marked `@Valid` too. */
function errorsIn(value: unknown, object: string, path: string): FieldError[] {
  if (Array.isArray(value))
    return value.flatMap((item, index) => errorsIn(item, object, `${path}[${index}]`));
  const type = classOfInstance(value);
  return (type ? fieldsOf(type) : []).flatMap((field) => {
    const inner = (value as Instance)[`$${field.name}`];
    const name = path ? `${path}.${field.name}` : field.name;
    const broken = constraintsOn(field).filter(({ holds }) => !holds(inner));
    const deeper = annotation(field, "Valid") ? errorsIn(inner, object, name) : [];
    return [
      ...broken.map((constraint) => new FieldError(object, name, inner, constraint)),
      ...deeper,
    ];
  });
}

/** Gives a request's body back, or throws the server's 400 if its parameter asks for a check that it fails. */
export function checkBody<T>(body: T, parameter: Declaration): T {
  if (!annotation(parameter, "Valid") && !annotation(parameter, "Validated")) return body;
  const errors = errorsIn(body, objectNameOf(classOfInstance(body)?.className ?? "List"), "");
  if (errors.length > 0) throw invalidBody(errors);
  return body;
}

/** A check of the constraints that are written on an endpoint's own parameters. */
export function argumentCheck(method: Method, controller: Declaration): (args: unknown[]) => void {
  const all = method.parameters.map(constraintsOn);
  return (args) => {
    const broken = method.parameters.flatMap(({ name }, index) =>
      all[index]
        .filter(({ holds }) => !holds(args[index]))
        .map(({ message }) => `${method.name}.${name}: ${message}`),
    );
    if (broken.length === 0) return;
    throw annotation(controller, "Validated")
      ? new ConstraintViolationException(broken.join(", "))
      : new HandlerMethodValidationException();
  };
}
