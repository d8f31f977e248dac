import { UsageError } from "../../jdk/program-errors.ts";
import type {
  Declaration,
  Instance,
  JavaClass,
  Method,
  Parameter,
} from "../../jdk/reflect/definition.ts";
import type { Steps } from "../../jdk/steps.ts";
import { world } from "../../simulation/world.ts";
import type { ServerRequest } from "../server/server-request.ts";
import type { Application } from "./application.ts";

/** One annotation, where it is written. */
export interface Use<Target extends Declaration> {
  /** The attributes that are written. */
  values: Record<string, unknown>;
  target: Target;
  app: Application;
}

/** What an annotation does. Each part is optional, and they are listed in the order that they run. */
export interface AnnotationRule {
  /** Those that are simulated. Any other is refused before the program starts. */
  attributes: string[];
  /** On a class or an interface, before any bean is made: registers the beans that it stands for. */
  onClass?(use: Use<Declaration>, type: JavaClass): void;
  /** On a method of a component, at the same time. `owner` is the component's bean name. */
  onMethod?(use: Use<Method>, owner: string): void;
  /** On a field or a parameter of a bean: gives its value. */
  inject?(use: Use<Parameter>): Steps<unknown>;
  /** On a method of a bean that has its dependencies: calls it, wraps it or hands it to a server. */
  onBeanMethod?(use: Use<Method>, bean: Instance): unknown;
  /** On a method of a bean, or on its class: runs in place of each call from outside the bean. */
  around?(
    use: Use<Method>,
    proceed: () => unknown,
    call: { bean: Instance; args: unknown[] },
  ): unknown;
  /** On a parameter of an endpoint: how to read its value from a request. */
  argument?(use: Use<Parameter>): (request: ServerRequest) => unknown;
}

/** A mistake for which Spring would not start, placed at the line that has it. */
export function mistake(message: string, { line }: { line?: number }): UsageError {
  const error = Object.assign(new UsageError(message), { stack: message });
  world().blame(error, line);
  return error;
}

/** An attribute that may be written as one value, or as several in braces. */
export function several<T = string>(value: unknown): T[] {
  return value === undefined ? [] : ([value].flat() as T[]);
}
