/* What Spring Boot sets up by itself, from the properties. */
import { notSimulated } from "../../jdk/program-errors.ts";
import { parseDuration } from "../../jdk/reflect/builtin-classes.ts";
import type { Steps } from "../../jdk/steps.ts";
import { world } from "../../simulation/world.ts";
import type { ServerKind } from "../../trace/scenario.ts";
import { ChannelOption, HttpClient, ReactorClientHttpConnector } from "../client/http-client.ts";
import { WebClient } from "../client/web-client.ts";
import { dataBeans } from "../data/boot/default-beans.ts";
import { POOL_SETTINGS } from "../data/boot/repository-beans.ts";
import { BREAKER_PREFIX, configFromProperties } from "../resilience/boot/properties.ts";
import { CircuitBreakerRegistry } from "../resilience/registry.ts";
import { ReactorClientHttpRequestFactory } from "../rest/request-factories.ts";
import { RestClient } from "../rest/rest-client.ts";
import { kafkaBeans } from "../kafka/boot/auto-configuration.ts";
import { isKafkaSetting } from "../kafka/boot/properties.ts";
import { server } from "../server/server.ts";
import { WebTestClient } from "../testing/web/test-client.ts";
import type { Application } from "./application.ts";
import type { BeanDefinition, Beans } from "./beans.ts";
import type { Environment } from "./environment.ts";
import { ObjectMapper } from "./object-mapper.ts";
import { RestTemplateBuilder } from "./rest-template-builder.ts";
import { mistake } from "./rule.ts";

const SETTINGS = {
  name: "spring.application.name",
  profile: "spring.profiles.active",
  onProfile: "spring.config.activate.on-profile",
  port: "server.port",
  threads: "server.tomcat.threads.max",
  webType: "spring.main.web-application-type",
  virtualThreads: "spring.threads.virtual.enabled",
  taskThreads: "spring.task.execution.pool.core-size",
  connectTimeout: "spring.http.clients.connect-timeout",
  readTimeout: "spring.http.clients.read-timeout",
  bufferSize: "spring.http.codecs.max-in-memory-size",
};

const SIZES: Record<string, number> = { B: 1, KB: 2 ** 10, MB: 2 ** 20, GB: 2 ** 30 };

function amount(environment: Environment, key: string): number | undefined {
  const text = environment.getProperty(key);
  if (text === null) return undefined;
  const [, digits, unit = "B"] = /^(-?\d+)\s*([KMG]?B)?$/.exec(text.trim()) ?? [];
  if (digits === undefined)
    throw mistake(`Failed to bind the property ${key}: '${text}' is not a number.`, {});
  return Number(digits) * SIZES[unit];
}

/** The HTTP client under every builder that Spring Boot supplies. */
function httpClient(environment: Environment): HttpClient {
  const connectTimeout = environment.getProperty(SETTINGS.connectTimeout);
  const readTimeout = environment.getProperty(SETTINGS.readTimeout);
  let http = HttpClient.create().compress(true).followRedirect(true);
  if (connectTimeout)
    http = http.option(
      ChannelOption.CONNECT_TIMEOUT_MILLIS,
      parseDuration(connectTimeout).toMillis(),
    );
  return readTimeout ? http.responseTimeout(parseDuration(readTimeout)) : http;
}

function* webClientBuilder({ environment, beans }: Application): Steps<unknown> {
  const bufferSize = amount(environment, SETTINGS.bufferSize);
  const builder = WebClient.builder().clientConnector(
    new ReactorClientHttpConnector(httpClient(environment)),
  );
  if (bufferSize) builder.codecs((codecs) => codecs.defaultCodecs().maxInMemorySize(bufferSize));
  return yield* customized(builder, "WebClientCustomizer", beans);
}

function restClientBuilder({ environment, beans }: Application): Steps<unknown> {
  const factory = new ReactorClientHttpRequestFactory(httpClient(environment));
  return customized(RestClient.builder().requestFactory(factory), "RestClientCustomizer", beans);
}

function* customized(builder: object, name: string, beans: Beans): Steps<unknown> {
  for (const customize of yield* beans.all({ name }))
    yield (customize as (builder: unknown) => unknown)(builder);
  return builder;
}

export function defaultBeans(app: Application): BeanDefinition[] {
  const existing = (name: string, bean: unknown): BeanDefinition => ({
    name,
    type: { name },
    isDefault: true,
    *make() {
      return yield bean;
    },
  });
  return [
    {
      name: "webClientBuilder",
      type: { name: "WebClient.Builder" },
      isDefault: true,
      make: () => webClientBuilder(app),
    },
    {
      name: "restClientBuilder",
      type: { name: "RestClient.Builder" },
      isDefault: true,
      make: () => restClientBuilder(app),
    },
    existing("RestTemplateBuilder", new RestTemplateBuilder(httpClient(app.environment))),
    existing("ObjectMapper", new ObjectMapper()),
    existing("JsonMapper", new ObjectMapper()),
    ...kafkaBeans(app),
    ...dataBeans(existing),
    existing(
      "CircuitBreakerRegistry",
      new CircuitBreakerRegistry((name) => configFromProperties(name, app)),
    ),
    existing("WebTestClient", WebTestClient.bindToServer().build()),
    existing("Environment", app.environment),
    existing("ApplicationContext", app.context),
    existing("ConfigurableApplicationContext", app.context),
  ];
}

export function startServer(environment: Environment): void {
  const kind = serverKindIn(environment);
  const started = server().listen({
    kind,
    port: amount(environment, SETTINGS.port),
    threads: amount(environment, SETTINGS.threads),
    taskThreads: amount(environment, SETTINGS.taskThreads),
  });
  if (kind === undefined || kind === started.kind) return;
  const text = `The properties ask for the server "${kind}", but the server switch says "${started.kind}", and wins.`;
  world().recorder.log({ text, level: "warn", source: "framework" });
}

/** With both web starters, as here, Spring Boot picks Spring MVC unless it is told otherwise. */
function serverKindIn(environment: Environment): ServerKind | undefined {
  const webType = environment.getProperty(SETTINGS.webType)?.trim().toLowerCase();
  const isVirtual =
    environment.getProperty(SETTINGS.virtualThreads)?.trim().toLowerCase() === "true";
  if (webType !== undefined && !["servlet", "reactive", "none"].includes(webType))
    throw mistake(
      `Failed to bind the property ${SETTINGS.webType}: it must be servlet, reactive or none.`,
      {},
    );
  if (webType === "reactive" && isVirtual)
    throw notSimulated("WebFlux with virtual threads enabled");
  if (webType === "reactive") return "webflux";
  return isVirtual ? "virtual-threads" : undefined;
}

/** A pasted file has settings for much that is not here. None is passed over in silence. */
export function warnOfIgnoredSettings(environment: Environment): void {
  for (const key of environment.keys()) {
    if (
      !/^(spring|server|logging|management|resilience4j)\./.test(key) ||
      isKafkaSetting(key) ||
      key.startsWith(BREAKER_PREFIX) ||
      Object.values<string>({ ...SETTINGS, ...POOL_SETTINGS }).includes(key)
    )
      continue;
    const text = `The property ${key} is not simulated in Fluxlab, and has no effect.`;
    world().recorder.log({ text, level: "warn", source: "framework" });
  }
}
