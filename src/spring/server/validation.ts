/* Spring's exceptions for a request that breaks its constraints. */
import { Exception, type Throwable } from "../../jdk/exceptions.ts";
import { stringOf } from "../../jdk/format.ts";
import { ResponseStatusException, ServerWebInputException } from "./exceptions.ts";
import { isReactive } from "./rejections.ts";

/** A rule for one field. All but those named `Not…` let null pass. */
export interface Constraint {
  /** @internal */
  readonly code: string;
  /** @internal */
  readonly message: string;
  /** @internal */
  holds(value: unknown): boolean;
}

/** One field that broke one constraint. */
export class FieldError {
  readonly #parts: [object: string, field: string, value: unknown, constraint: Constraint];

  /** @internal */
  constructor(object: string, field: string, value: unknown, constraint: Constraint) {
    this.#parts = [object, field, value ?? null, constraint];
  }

  /** The body's class, with a small first letter. */
  getObjectName(): string {
    return this.#parts[0];
  }

  /** The field, such as `seats` or `card.amount`. */
  getField(): string {
    return this.#parts[1];
  }

  /** The value that it had. */
  getRejectedValue(): unknown {
    return this.#parts[2];
  }

  /** The constraint's name, such as `NotBlank`. */
  getCode(): string {
    return this.#parts[3].code;
  }

  /** The constraint's message, such as `must not be blank`. */
  getDefaultMessage(): string {
    return this.#parts[3].message;
  }

  toString(): string {
    const [object, field, value, { message }] = this.#parts;
    return `Field error in object '${object}' on field '${field}': rejected value [${stringOf(value)}]; default message [${message}]`;
  }
}

/** All that is wrong with a body. */
export interface BindingResult {
  /** One for each constraint that a field broke. Spring gives them in no fixed order. */
  getFieldErrors(): FieldError[];
  /** The same as `getFieldErrors`. */
  getAllErrors(): FieldError[];
  /** One of them. */
  getFieldError(): FieldError;
  /** How many there are. */
  getErrorCount(): number;
}

type Invalid<Parent> = Parent & BindingResult & { getBindingResult(): BindingResult };

/** The class of an exception that has a `BindingResult`'s methods. */
type InvalidClass<Parent> = new (message: string, errors: FieldError[]) => Invalid<Parent>;

function withErrors<Parent extends Throwable>(
  parent: new (message: string) => Parent,
  name: string,
): InvalidClass<Parent> {
  class WithErrors extends (parent as unknown as typeof Exception) implements BindingResult {
    static override readonly className: string = `org.springframework.web.bind.${name}`;
    readonly #errors: FieldError[];

    constructor(message: string, errors: FieldError[]) {
      super(message);
      this.#errors = errors;
    }

    getBindingResult = (): BindingResult => this;
    getFieldErrors = (): FieldError[] => [...this.#errors];
    getAllErrors = this.getFieldErrors;
    getFieldError = (): FieldError => this.#errors[0];
    getErrorCount = (): number => this.#errors.length;
  }
  return WithErrors as unknown as InvalidClass<Parent>;
}

/** Spring MVC's 400 for a body that breaks its constraints. */
export const MethodArgumentNotValidException: InvalidClass<Exception> = withErrors(
  Exception,
  "MethodArgumentNotValidException",
);

/** WebFlux's 400 for a body that breaks its constraints. */
export const WebExchangeBindException: InvalidClass<ServerWebInputException> = withErrors(
  ServerWebInputException,
  "support.WebExchangeBindException",
);

/** The 400, on either server, for a path variable or a query parameter that breaks its constraints. */
export class HandlerMethodValidationException extends ResponseStatusException {
  static override readonly className: string =
    "org.springframework.web.method.annotation.HandlerMethodValidationException";

  constructor() {
    super(400, "Validation failure");
  }
}

/** @internal The exception that the running server has for these errors. */
export function invalidBody(errors: FieldError[]): Throwable {
  if (isReactive()) return new WebExchangeBindException("Validation failure", errors);
  const message = `Validation failed for argument [0]: ${errors.map((error) => `[${error}]`).join(" ")}`;
  return Object.assign(new MethodArgumentNotValidException(message, errors), { rejectedWith: 400 });
}

/** @internal */
export function objectNameOf(className: string): string {
  return className.replace(/^.*[.$]/, "").replace(/^./, (letter) => letter.toLowerCase());
}

/**
 * `@Valid`: gives the body back if its fields keep these constraints, and otherwise answers 400.
 * @example Valid(request.body(Review), { user: NotBlank(), stars: [Min(1), Max(5)] })
 */
export function Valid<T extends object>(
  body: T,
  constraints: { [Field in keyof T]?: Constraint | Constraint[] },
): T {
  const object = objectNameOf(body.constructor.name);
  const errors = (Object.keys(constraints) as (keyof T & string)[]).flatMap((field) =>
    ([constraints[field]].flat() as Constraint[])
      .filter(({ holds }) => !holds(body[field] ?? null))
      .map((broken) => new FieldError(object, field, body[field], broken)),
  );
  if (errors.length > 0) throw invalidBody(errors);
  return body;
}
