/* What Spring Boot sets up by itself, from the properties. */
import { parseDuration } from "../../jdk/reflect/builtin-classes.ts";
import type { Steps } from "../../jdk/steps.ts";
import { world } from "../../simulation/world.ts";
import { ChannelOption, HttpClient, ReactorClientHttpConnector } from "../client/http-client.ts";
import { WebClient } from "../client/web-client.ts";
import { server } from "../server/server.ts";
import type { Application } from "./application.ts";
import type { BeanDefinition } from "./beans.ts";
import type { Environment } from "./environment.ts";
import { ObjectMapper } from "./object-mapper.ts";
import { mistake } from "./rule.ts";

const SETTINGS = {
  name: "spring.application.name",
  profile: "spring.profiles.active",
  onProfile: "spring.config.activate.on-profile",
  port: "server.port",
  threads: "server.tomcat.threads.max",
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

function* webClientBuilder({ environment, beans }: Application): Steps<unknown> {
  const connectTimeout = environment.getProperty(SETTINGS.connectTimeout);
  const readTimeout = environment.getProperty(SETTINGS.readTimeout);
  const bufferSize = amount(environment, SETTINGS.bufferSize);
  let http = HttpClient.create().compress(true).followRedirect(true);
  if (connectTimeout)
    http = http.option(
      ChannelOption.CONNECT_TIMEOUT_MILLIS,
      parseDuration(connectTimeout).toMillis(),
    );
  if (readTimeout) http = http.responseTimeout(parseDuration(readTimeout));

  const builder = WebClient.builder().clientConnector(new ReactorClientHttpConnector(http));
  if (bufferSize) builder.codecs((codecs) => codecs.defaultCodecs().maxInMemorySize(bufferSize));
  for (const customize of yield* beans.all({ name: "WebClientCustomizer" })) {
    yield (customize as (builder: unknown) => unknown)(builder);
  }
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
    existing("ObjectMapper", new ObjectMapper()),
    existing("JsonMapper", new ObjectMapper()),
    existing("Environment", app.environment),
    existing("ApplicationContext", app.context),
    existing("ConfigurableApplicationContext", app.context),
  ];
}

export function startServer(environment: Environment): void {
  server().listen(amount(environment, SETTINGS.port), amount(environment, SETTINGS.threads));
}

/** A pasted file has settings for much that is not here. None is passed over in silence. */
export function warnOfIgnoredSettings(environment: Environment): void {
  for (const key of environment.keys()) {
    if (
      !/^(spring|server|logging|management|resilience4j)\./.test(key) ||
      Object.values(SETTINGS).includes(key)
    )
      continue;
    const text = `The property ${key} is not simulated in Fluxlab, and has no effect.`;
    world().recorder.log({ text, level: "warn", source: "framework" });
  }
}
