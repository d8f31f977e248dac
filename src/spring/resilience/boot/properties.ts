import type { ThrowableClass } from "../../../jdk/exceptions.ts";
import { notSimulated, UsageError } from "../../../jdk/program-errors.ts";
import { parseDuration } from "../../../jdk/reflect/builtin-classes.ts";
import type { Application } from "../../boot/application.ts";
import { CircuitBreakerConfig, type CircuitBreakerConfigBuilder } from "../config.ts";

export const BREAKER_PREFIX = "resilience4j.circuitbreaker";

type Setter = (
  config: CircuitBreakerConfigBuilder,
  text: string,
  types: () => ThrowableClass[],
) => unknown;

/** By their names without hyphens, in lower case. */
const SETTERS: Record<string, Setter> = {
  failureratethreshold: (config, text) => config.failureRateThreshold(Number(text)),
  slowcallratethreshold: (config, text) => config.slowCallRateThreshold(Number(text)),
  slowcalldurationthreshold: (config, text) =>
    config.slowCallDurationThreshold(parseDuration(text)),
  slidingwindowtype: (config, text) => config.slidingWindowType(windowType(text)),
  slidingwindowsize: (config, text) => config.slidingWindowSize(Number(text)),
  minimumnumberofcalls: (config, text) => config.minimumNumberOfCalls(Number(text)),
  waitdurationinopenstate: (config, text) => config.waitDurationInOpenState(parseDuration(text)),
  permittednumberofcallsinhalfopenstate: (config, text) =>
    config.permittedNumberOfCallsInHalfOpenState(Number(text)),
  automatictransitionfromopentohalfopenenabled: (config, text) =>
    config.automaticTransitionFromOpenToHalfOpenEnabled(text === "true"),
  recordexceptions: (config, _, types) => config.recordExceptions(...types()),
  ignoreexceptions: (config, _, types) => config.ignoreExceptions(...types()),
  // One is read before the rest, and the other is for the actuator.
  baseconfig() {},
  registerhealthindicator() {},
};

function windowType(text: string): "COUNT_BASED" | "TIME_BASED" {
  const type = text.toUpperCase().replace("-", "_");
  if (type === "COUNT_BASED" || type === "TIME_BASED") return type;
  throw new UsageError(`The sliding-window-type '${text}' is neither COUNT_BASED nor TIME_BASED.`);
}

/** A breaker's own properties, over those of its base configuration or the default one. */
export function configFromProperties(name: string, app: Application): CircuitBreakerConfig {
  const own = `${BREAKER_PREFIX}.instances.${name}`;
  const base = app.environment.getProperty(`${own}.base-config`) ?? "default";
  const config = CircuitBreakerConfig.custom();
  for (const prefix of [`${BREAKER_PREFIX}.configs.${base}`, own]) apply(prefix, config, app);
  return config.build();
}

function apply(prefix: string, config: CircuitBreakerConfigBuilder, app: Application): void {
  const { environment } = app;
  const settings = new Map<string, string[]>();
  for (const key of environment.keysUnder(prefix)) {
    const setting = key.toLowerCase().replace(/[-_]|\[\d+\]/g, "");
    if (!Object.hasOwn(SETTERS, setting)) throw notSimulated(`The property ${prefix}.${key}`);
    const values = environment.getProperty(`${prefix}.${key}`)!.split(",");
    settings.set(setting, [...(settings.get(setting) ?? []), ...values.map((text) => text.trim())]);
  }
  for (const [setting, values] of settings) {
    SETTERS[setting](config, values[0], () => values.map((name) => exceptionNamed(name, app)));
  }
}

function exceptionNamed(name: string, { classes }: Application): ThrowableClass {
  const simpleName = name.replace(/^.*\./, "");
  const found =
    classes.all.get(name) ??
    classes.all.get(simpleName) ??
    classes.find(simpleName.replaceAll("$", "."));
  if (!found)
    throw new UsageError(`A circuit breaker's properties name ${name}, which cannot be found.`);
  return found as ThrowableClass;
}
