import { causesOf } from "../../jdk/causes.ts";
import type { Throwable, ThrowableClass } from "../../jdk/exceptions.ts";
import type { HttpStatusCode } from "../http/status.ts";
import type { ServerRequest } from "./server-request.ts";

/** What Java marks with `@ExceptionHandler`. It answers as an endpoint does. */
export interface ExceptionHandler {
  type: ThrowableClass;
  handle(error: Throwable, request: ServerRequest): unknown;
  status?: HttpStatusCode;
  /** The bean that has it. */
  owner?: object;
  /** Whether it serves only its owner's endpoints, as a controller's does. */
  isLocal?: boolean;
  /** Its owner's `@Order`. */
  order?: number;
}

export interface Match {
  handler: ExceptionHandler;
  /** The error, or the cause of it that the handler takes. */
  error: Throwable;
}

const LAST = 2 ** 31;

export class ExceptionHandlers {
  private readonly all: ExceptionHandler[] = [];

  add(handler: ExceptionHandler): void {
    this.all.push(handler);
  }

  /** The first bean with any handler that fits decides: the controller, then each advice in order. */
  find(error: Throwable, controller?: object): Match | undefined {
    const rank = ({ isLocal, order = LAST }: ExceptionHandler): number =>
      isLocal ? -2 * LAST : order;
    const eligible = this.all
      .filter(({ isLocal, owner }) => !isLocal || owner === controller)
      .sort((a, b) => rank(a) - rank(b));
    for (const bean of new Set(eligible.map(({ owner }) => owner))) {
      const own = eligible.filter(({ owner }) => owner === bean);
      const match = causesOf(error)
        .map((cause) => nearest(own, cause))
        .find(Boolean);
      if (match) return match;
    }
    return undefined;
  }
}

function nearest(handlers: ExceptionHandler[], error: Throwable): Match | undefined {
  for (let at = Object.getPrototypeOf(error); at; at = Object.getPrototypeOf(at)) {
    const handler = handlers.find(({ type }) => type.prototype === at);
    if (handler) return { handler, error };
  }
  return undefined;
}
