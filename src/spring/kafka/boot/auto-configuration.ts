/* The beans that Spring Boot makes for Kafka, unless the program has its own. */
import type { Steps } from "../../../jdk/steps.ts";
import { world } from "../../../simulation/world.ts";
import type { Application } from "../../boot/application.ts";
import type { BeanDefinition } from "../../boot/beans.ts";
import { mistake } from "../../boot/rule.ts";
import { broker } from "../broker/broker.ts";
import type { DefaultErrorHandler } from "../errors/error-handler.ts";
import { registry } from "../listener/registry.ts";
import { DefaultKafkaProducerFactory, KafkaTemplate } from "../producer/template.ts";
import { classPath } from "../serialization/json.ts";
import type { NewTopic } from "../topics.ts";
import { ConcurrentKafkaListenerContainerFactory, DefaultKafkaConsumerFactory } from "./library.ts";
import { clientProperties, listenerProperties } from "./properties.ts";

/** The types under which a program may declare each kind of bean, or ask for it. */
const TYPES = {
  template: ["KafkaTemplate", "KafkaOperations"],
  producerFactory: ["ProducerFactory", "DefaultKafkaProducerFactory"],
  consumerFactory: ["ConsumerFactory", "DefaultKafkaConsumerFactory"],
  errorHandler: ["CommonErrorHandler", "DefaultErrorHandler"],
};

type Kind = keyof typeof TYPES;

function ownDefinitions({ beans }: Application, kind: Kind): BeanDefinition[] {
  return [...beans.definitions.values()].filter(
    ({ type, isDefault }) => !isDefault && TYPES[kind].includes(type.name),
  );
}

/** The only one, or the `@Primary` one. */
function unique(found: BeanDefinition[]): BeanDefinition | undefined {
  if (found.length === 1) return found[0];
  return found.find(({ declaration }) =>
    declaration?.annotations.some(({ name }) => name === "Primary"),
  );
}

/** The program's own bean of a kind, or else the one that `make` gives. */
function* ownOr<T>(app: Application, kind: Kind, make: () => Steps<T>): Steps<T> {
  const found = ownDefinitions(app, kind);
  const own = unique(found);
  if (own) return (yield* app.beans.get(own.name)) as T;
  if (found.length > 0) {
    const names = found.map(({ name }) => name).join(", ");
    throw mistake(
      `A single ${TYPES[kind][0]} is required, but ${found.length} were found: ${names}. Mark one @Primary.`,
      found[0].declaration!,
    );
  }
  const made = world().local(madeByBoot);
  if (!made.has(kind)) made.set(kind, yield* make());
  return made.get(kind) as T;
}

const madeByBoot = (): Map<Kind, unknown> => new Map();

function* given<T>(value: T): Steps<T> {
  return yield value;
}

function producerFactory(app: Application): Steps<DefaultKafkaProducerFactory> {
  return ownOr(app, "producerFactory", () =>
    given(new DefaultKafkaProducerFactory(clientProperties(app.environment, "producer") as object)),
  );
}

const fromProperties = (app: Application): DefaultKafkaConsumerFactory =>
  new DefaultKafkaConsumerFactory(clientProperties(app.environment, "consumer"));

export function defaultTemplate(app: Application): Steps<KafkaTemplate> {
  return ownOr(app, "template", function* (): Steps<KafkaTemplate> {
    const template = new KafkaTemplate(yield* producerFactory(app));
    template.setDefaultTopic(app.environment.getProperty("spring.kafka.template.default-topic"));
    return template;
  });
}

function* containerFactory(app: Application): Steps<ConcurrentKafkaListenerContainerFactory> {
  const factory = new ConcurrentKafkaListenerContainerFactory();
  Object.assign(factory.defaults, listenerProperties(app.environment));
  // Boot asks for a ConsumerFactory<Object, Object>, and passes over one with other type arguments.
  const fits = ({ type }: BeanDefinition): boolean =>
    (type.args ?? []).every(({ name }) => name === "Object");
  const consumers = unique(ownDefinitions(app, "consumerFactory").filter(fits));
  factory.setConsumerFactory(
    consumers
      ? ((yield* app.beans.get(consumers.name)) as DefaultKafkaConsumerFactory)
      : fromProperties(app),
  );
  const handler = unique(ownDefinitions(app, "errorHandler"));
  if (handler)
    factory.setCommonErrorHandler((yield* app.beans.get(handler.name)) as DefaultErrorHandler);
  return factory;
}

export const DEFAULT_CONTAINER_FACTORY = "kafkaListenerContainerFactory";

export function kafkaBeans(app: Application): BeanDefinition[] {
  world().local(classPath).find = app.classes.find;
  const bean = (type: string, make: () => Steps<unknown>, name = type): BeanDefinition => ({
    name,
    type: { name: type },
    isDefault: true,
    make,
  });
  const consumerFactory = () => ownOr(app, "consumerFactory", () => given(fromProperties(app)));
  const properties = {
    buildProducerProperties: () => clientProperties(app.environment, "producer"),
    buildConsumerProperties: () => clientProperties(app.environment, "consumer"),
  };
  return [
    ...TYPES.template.map((type) => bean(type, () => defaultTemplate(app))),
    ...TYPES.producerFactory.map((type) => bean(type, () => producerFactory(app))),
    ...TYPES.consumerFactory.map((type) => bean(type, consumerFactory)),
    bean(
      "ConcurrentKafkaListenerContainerFactory",
      () => containerFactory(app),
      DEFAULT_CONTAINER_FACTORY,
    ),
    bean("KafkaListenerEndpointRegistry", () => given(registry())),
    bean("KafkaProperties", () => given(properties)),
  ];
}

/** The listeners that have been found, which start when every bean is made. */
export const foundListeners = (): (() => Steps<void>)[] => [];

export function* startKafka(app: Application): Steps<void> {
  for (const topic of yield* app.beans.all({ name: "NewTopic" }))
    broker().declare(topic as NewTopic);
  const listeners = world().local(foundListeners);
  for (const start of listeners) yield* start();
  if (listeners.length > 0) app.onClose.unshift(() => registry().stop());
}
