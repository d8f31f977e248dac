// Spring's classes that only a Java program uses.
import { perform } from "../../jdk/steps.ts";
import { REPOSITORY_INTERFACES } from "../data/boot/repository-beans.ts";
import { Application } from "./application.ts";

export const SpringApplication = {
  run(_source: unknown, ...args: (string | string[])[]): unknown {
    Application.current.environment.addArguments(args.flat());
    return perform(Application.current.start());
  },
};

export const RequestMethod = {
  GET: "GET",
  POST: "POST",
  PUT: "PUT",
  PATCH: "PATCH",
  DELETE: "DELETE",
};

export const Ordered = { HIGHEST_PRECEDENCE: -(2 ** 31), LOWEST_PRECEDENCE: 2 ** 31 - 1 };

export const StringUtils = {
  hasText: (text: string | null): boolean => Boolean(text?.trim()),
  hasLength: (text: string | null): boolean => Boolean(text),
};

/** The interfaces that a bean may implement, each with its method. */
export const BOOT_INTERFACES = {
  ...Object.fromEntries(Object.keys(REPOSITORY_INTERFACES).map((name) => [name, undefined])),
  CommandLineRunner: "run",
  ApplicationRunner: "run",
  WebClientCustomizer: "customize",
  RestClientCustomizer: "customize",
  ClientHttpRequestInterceptor: "intercept",
  WebFilter: "filter",
  WebExceptionHandler: "handle",
  ErrorWebExceptionHandler: "handle",
  HandlerFunction: "handle",
};
export { ObjectMapper, ObjectMapper as JsonMapper } from "./object-mapper.ts";
// Jackson 2 had this name for it, and most code at work still does.
export { JacksonException as JsonProcessingException } from "../http/json/exceptions.ts";
export { HttpServiceProxyFactory } from "./http-interfaces.ts";
export { RestTemplateBuilder } from "./rest-template-builder.ts";
export { ConstraintViolationException } from "./validation-annotations.ts";
export * from "../kafka/boot/library.ts";
export * from "../data/boot/library.ts";
export * from "../testing/boot/library.ts";
