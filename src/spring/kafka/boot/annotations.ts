import { notSimulated, UsageError } from "../../../jdk/program-errors.ts";
import {
  type Annotation,
  annotation,
  type Instance,
  type JavaClass,
  type Method,
  methodsOf,
} from "../../../jdk/reflect/definition.ts";
import type { Steps } from "../../../jdk/steps.ts";
import { world } from "../../../simulation/world.ts";
import type { Application } from "../../boot/application.ts";
import { type AnnotationRule, mistake, several, type Use } from "../../boot/rule.ts";
import { Settings } from "../config.ts";
import type { AnyTemplate } from "../errors/dead-letters.ts";
import type { RetryableTopic } from "../errors/retry-topics.ts";
import { registry } from "../listener/registry.ts";
import {
  DEFAULT_CONTAINER_FACTORY,
  defaultTemplate,
  foundListeners,
} from "./auto-configuration.ts";
import type { ConcurrentKafkaListenerContainerFactory } from "./library.ts";
import { listenerMethod } from "./listener-method.ts";
import { ackModeIn } from "./properties.ts";

type Values = Record<string, unknown>;

/** Reads an annotation's attributes, most of which are text that may hold placeholders. */
function attributesOf(values: Values, { environment }: Application) {
  const resolve = (written: string): string => {
    if (written.includes("#{")) throw notSimulated(`The expression ${written}`);
    return environment.resolvePlaceholders(written);
  };
  const text = (name: string): string | undefined =>
    resolve(String(values[name] ?? "")) || undefined;
  return {
    text,
    texts: (name: string): string[] => several(values[name]).map(resolve),
    number: (name: string): number | undefined => (text(name) ? Number(text(name)) : undefined),
  };
}

function* beanNamed<T>(name: string, app: Application): Steps<T> {
  if (!app.beans.definitions.has(name)) throw new UsageError(`No bean named '${name}' available`);
  return (yield* app.beans.get(name)) as T;
}

function* retryableTopicIn(values: Values, app: Application): Steps<RetryableTopic> {
  const { text, number } = attributesOf(values, app);
  const backOff = attributesOf((values.backOff as Annotation | undefined)?.values() ?? {}, app);
  const template = text("kafkaTemplate");
  return {
    ...values,
    attempts: number("attempts"),
    backOff: {
      delay: backOff.number("delayString") ?? backOff.number("delay") ?? backOff.number("value"),
      multiplier: backOff.number("multiplierString") ?? backOff.number("multiplier"),
      maxDelay: backOff.number("maxDelayString") ?? backOff.number("maxDelay"),
    },
    include: several(values.include),
    exclude: several(values.exclude),
    traversingCauses: text("traversingCauses") === "true",
    timeout: number("timeout"),
    retryTopicSuffix: text("retryTopicSuffix"),
    dltTopicSuffix: text("dltTopicSuffix"),
    numPartitions: number("numPartitions"),
    concurrency: number("concurrency"),
    kafkaTemplate: yield* template ? beanNamed<AnyTemplate>(template, app) : defaultTemplate(app),
  };
}

function* register({ values, target, app }: Use<Method>, bean: Instance): Steps<void> {
  const { text, texts, number } = attributesOf(values, app);
  const factory = text("containerFactory") ?? DEFAULT_CONTAINER_FACTORY;
  const { defaults } = yield* beanNamed<ConcurrentKafkaListenerContainerFactory>(factory, app);
  if (!defaults.settings)
    throw new UsageError(`The container factory ${factory} needs setConsumerFactory().`);
  const overrides = new Map(
    texts("properties").map((line) => line.split(/\s*[=:]\s*(.*)/s, 2) as [string, string]),
  );
  const retries = annotation(target, "RetryableTopic");
  const dltHandler = methodsOf(bean.constructor as JavaClass).find((method) =>
    annotation(method, "DltHandler"),
  );
  registry().register({
    ...defaults,
    id: text("id"),
    groupId: text("groupId") ?? (values.idIsGroup === false ? undefined : text("id")),
    topics: texts("topics"),
    concurrency: number("concurrency") ?? defaults.concurrency,
    ackMode: text("ackMode") ? ackModeIn(text("ackMode")!) : defaults.ackMode,
    autoStartup: text("autoStartup") ? text("autoStartup") === "true" : defaults.autoStartup,
    settings: new Settings(defaults.settings.values, overrides),
    listen: listenerMethod(target, bean, app),
    retryableTopic: retries && (yield* retryableTopicIn(retries, app)),
    dltHandler: dltHandler && listenerMethod(dltHandler, bean, app),
    line: target.line,
  });
}

/** What keeps a listener from starting is placed at its line. */
function* start(use: Use<Method>, bean: Instance): Steps<void> {
  try {
    yield* register(use, bean);
  } catch (thrown) {
    const line = thrown instanceof Error && world().lineOf(thrown);
    const isUnplaced = line === undefined || line === world().callSite();
    throw isUnplaced ? mistake((thrown as Error).message, use.target) : thrown;
  }
}

function onlyOnMethods(name: string): AnnotationRule["onClass"] {
  return ({ target }) => {
    throw mistake(notSimulated(`@${name} on a class`).message, target);
  };
}

export const KAFKA_ANNOTATIONS: Record<string, AnnotationRule> = {
  EnableKafka: { attributes: [] },
  KafkaListener: {
    attributes: [
      "id",
      "idIsGroup",
      "topics",
      "groupId",
      "concurrency",
      "ackMode",
      "autoStartup",
      "containerFactory",
      "properties",
    ],
    onClass: onlyOnMethods("KafkaListener"),
    onBeanMethod: (use, bean) =>
      void world()
        .local(foundListeners)
        .push(() => start(use, bean)),
  },
  RetryableTopic: {
    attributes: [
      "attempts",
      "backOff",
      "include",
      "exclude",
      "traversingCauses",
      "timeout",
      "retryTopicSuffix",
      "dltTopicSuffix",
      "topicSuffixingStrategy",
      "sameIntervalTopicReuseStrategy",
      "dltStrategy",
      "numPartitions",
      "replicationFactor",
      "concurrency",
      "kafkaTemplate",
    ],
    onClass: onlyOnMethods("RetryableTopic"),
  },
  BackOff: {
    attributes: [
      "value",
      "delay",
      "delayString",
      "multiplier",
      "multiplierString",
      "maxDelay",
      "maxDelayString",
    ],
  },
  DltHandler: { attributes: [] },
  Payload: { attributes: ["required"] },
  Header: { attributes: ["value", "name", "required", "defaultValue"] },
};
