import type { Type } from "../../jdk/record.ts";
import { arrayOf } from "../../jdk/lang/arrays.ts";
import type { Classes } from "../../jdk/reflect/classes.ts";
import {
  annotation,
  type Declaration,
  type JavaClass,
  type TypeReference,
} from "../../jdk/reflect/definition.ts";
import { describe } from "../../jdk/reflect/json-types.ts";
import { perform, type Steps } from "../../jdk/steps.ts";
import { forEach } from "../../jdk/util/collections.ts";
import type { Lambda } from "../../jdk/util/functions.ts";
import { world } from "../../simulation/world.ts";
import { registerRepositories } from "../data/boot/repository-beans.ts";
import { startKafka } from "../kafka/boot/auto-configuration.ts";
import { ANNOTATIONS } from "./annotations.ts";
import { defaultBeans, startServer, warnOfIgnoredSettings } from "./auto-configuration.ts";
import { Beans } from "./beans.ts";
import { Environment } from "./environment.ts";
import { type AnnotationRule, mistake, type Use } from "./rule.ts";
import { installWebFluxBeans } from "./webflux-beans.ts";

const holder = (): { app?: Application } => ({});

/** A program's Spring Boot application. Every annotated class in the buffer belongs to it. */
export class Application {
  readonly beans: Beans = new Beans(this);
  readonly environment: Environment;
  /** Runs when every class has been looked at, so that `@Bean` methods follow the components. */
  readonly afterScan: (() => void)[] = [];
  readonly onClose: (() => unknown)[] = [];
  #hasStarted = false;

  /** What the program sees of it: Spring's `ApplicationContext`. */
  readonly context = {
    getBean: (wanted: string | JavaClass): unknown => perform(this.#find(wanted)),
    containsBean: (name: string): boolean => this.beans.definitions.has(name),
    getEnvironment: (): Environment => this.environment,
    close: (): unknown =>
      perform(forEach(this.onClose.splice(0), (action) => (action as Lambda)())),
  };

  constructor(
    readonly classes: Classes,
    properties: string,
  ) {
    this.environment = new Environment(properties);
    world().local(holder).app = this;
  }

  static get current(): Application {
    return world().local(holder).app!;
  }

  /** Makes the beans, serves the endpoints and calls the runners. It blocks if one of them does. */
  *start(): Steps<object> {
    if (this.#hasStarted) return this.context;
    this.#hasStarted = true;
    for (const definition of defaultBeans(this)) this.beans.register(definition);
    this.#scan();
    const own = [...this.beans.definitions.values()].filter(({ isDefault }) => !isDefault);
    warnOfIgnoredSettings(this.environment);
    if (own.length > 0) startServer(this.environment);
    for (const { name } of own) yield* this.beans.get(name);
    yield* installWebFluxBeans(this.beans);
    yield* startKafka(this);
    for (const name of ["ApplicationRunner", "CommandLineRunner"]) {
      for (const runner of yield* this.beans.all({ name }))
        yield (runner as Lambda)(arrayOf("String", []));
    }
    return this.context;
  }

  /** A declaration's annotations, each with its rule. */
  usesOn<Target extends Declaration>(
    target: Target,
  ): (Use<Target> & { name: string; rule: AnnotationRule })[] {
    const known = target.annotations.filter(({ name }) => Object.hasOwn(ANNOTATIONS, name));
    return known.map(({ name, values }) => ({
      name,
      rule: ANNOTATIONS[name],
      values: values(),
      target,
      app: this,
    }));
  }

  /** A declared type, with its arguments, as the codecs take it. */
  typeOf(reference: TypeReference): Type {
    return describe(reference, this.classes);
  }

  /** In Spring's order: the application's own class, then the rest by name. */
  #scan(): void {
    const rank = ({ definition }: JavaClass): string =>
      annotation(definition, "SpringBootApplication") ? "" : definition.name;
    for (const type of [...this.classes.all.values()].sort((a, b) =>
      rank(a) < rank(b) ? -1 : 1,
    )) {
      for (const use of this.usesOn(type.definition)) use.rule.onClass?.(use, type);
    }
    registerRepositories(this);
    for (const action of this.afterScan) action();
  }

  *#find(wanted: string | JavaClass): Steps<unknown> {
    const line = world().callSite() ?? 0;
    if (typeof wanted === "string") {
      if (this.context.containsBean(wanted)) return yield* this.beans.get(wanted);
      throw mistake(`No bean named '${wanted}' available`, { line });
    }
    const types = [...this.beans.definitions.values()].map(({ type }) => type);
    const type = types.find(({ name }) => this.classes.find(name) === wanted) ?? {
      name: wanted.className,
    };
    return yield* this.beans.resolve({
      name: "getBean()",
      line,
      modifiers: [],
      annotations: [],
      type,
    });
  }
}
