import { Optional } from "../../jdk/optional.ts";
import {
  annotation,
  type Callable,
  classOfInstance,
  type Declaration,
  fieldsOf,
  type Instance,
  isJavaClass,
  type JavaClass,
  methodsOf,
  namesOf,
  type Parameter,
  type TypeReference,
} from "../../jdk/reflect/definition.ts";
import type { Steps } from "../../jdk/steps.ts";
import type { Application } from "./application.ts";
import { proxyOf } from "./proxy.ts";
import { mistake } from "./rule.ts";

export interface BeanDefinition {
  name: string;
  type: TypeReference;
  /** The class or the `@Bean` method, which may be marked `@Primary` or `@Order`. */
  declaration?: Declaration;
  /** Spring Boot's own beans give way to the program's, and each user gets a new one. */
  isDefault?: boolean;
  /** A mock or a repository is used as it is made: nothing is injected, and it gets no proxy. */
  isReady?: boolean;
  make(): Steps<unknown>;
}

export function beanNameOf({ definition }: JavaClass): string {
  const name = definition.name.replace(/^.*\./, "").replaceAll("$", ".");
  return /^[A-Z]{2}/.test(name) ? name : name[0].toLowerCase() + name.slice(1);
}

/** The container: it makes each bean once, with the beans that it needs. */
export class Beans {
  readonly definitions = new Map<string, BeanDefinition>();
  readonly #made = new Map<string, unknown>();
  readonly #making: string[] = [];

  constructor(private readonly app: Application) {}

  register(definition: BeanDefinition): void {
    const { name, declaration } = definition;
    const other = this.definitions.get(name);
    if (other && !other.isDefault && other.declaration !== declaration) {
      throw mistake(
        `The bean '${name}' could not be registered: a bean with that name has already been defined.`,
        declaration!,
      );
    }
    this.definitions.set(name, definition);
  }

  /** Takes the place of the beans of its type. */
  replace(definition: BeanDefinition): void {
    const replaced = this.#candidates(definition.type);
    for (const { name } of replaced) this.definitions.delete(name);
    this.register({ ...definition, name: replaced[0]?.name ?? definition.name });
  }

  *get(name: string): Steps<unknown> {
    if (this.#made.has(name)) return this.#made.get(name);
    const definition = this.definitions.get(name)!;
    if (this.#making.includes(name)) {
      const cycle = [...this.#making.slice(this.#making.indexOf(name)), name].join(" → ");
      throw mistake(
        `The dependencies of some of the beans form a cycle: ${cycle}.`,
        definition.declaration ?? {},
      );
    }
    this.#making.push(name);
    const made = yield* definition.make();
    const type = definition.isReady ? undefined : classOfInstance(made);
    if (type) yield* this.#prepare(made as Instance, type);
    const bean = type ? proxyOf(made as Instance, this.app) : made;
    this.#making.pop();
    if (!definition.isDefault) this.#made.set(name, bean);
    return bean;
  }

  /** All the beans of a type, by `@Order`. */
  *all(type: TypeReference): Steps<unknown[]> {
    return (yield* this.ranked(type)).map(({ bean }) => bean);
  }

  /** The same, each with its order and its line. */
  *ranked(type: TypeReference): Steps<{ bean: unknown; order: number; line?: number }[]> {
    const found = [];
    for (const { name, declaration } of this.#candidates(type)) {
      const order = Number((declaration && annotation(declaration, "Order")?.value) ?? 2 ** 31);
      found.push({ bean: yield* this.get(name), order, line: declaration?.line });
    }
    return found.sort((a, b) => a.order - b.order);
  }

  /** The bean for a field or a parameter: by type, then by `@Qualifier`, `@Primary` and name. */
  *resolve(target: Parameter, isRequired = true): Steps<unknown> {
    const { type } = target;
    const [inner] = type.args ?? [];
    let found = this.#candidates(type);
    if (found.length === 0 && inner && type.name === "List") return yield* this.all(inner);
    if (inner && type.name === "Optional")
      return Optional.ofNullable(yield* this.resolve({ ...target, type: inner }, false));

    const qualifier = annotation(target, "Qualifier")?.value;
    const marked = ({ declaration }: BeanDefinition, name: string) =>
      declaration && annotation(declaration, name);
    if (qualifier)
      found = found.filter(
        (bean) => bean.name === qualifier || marked(bean, "Qualifier")?.value === qualifier,
      );
    const chosen =
      found.length === 1
        ? found[0]
        : (found.find((bean) => marked(bean, "Primary")) ??
          found.find((bean) => bean.name === target.name));
    if (chosen) return yield* this.get(chosen.name);
    if (found.length === 0 && !isRequired) return null;
    throw mistake(`${target.name} required ${shortfall(type, found)}`, target);
  }

  *argumentsFor({ parameters }: Callable): Steps<unknown[]> {
    const args: unknown[] = [];
    for (const parameter of parameters)
      args.push(yield* this.#injection(parameter) ?? this.resolve(parameter));
    return args;
  }

  #injection(target: Parameter): Steps<unknown> | undefined {
    // @Value goes before @Autowired, where a field has both.
    const uses = this.app.usesOn(target).filter(({ rule }) => rule.inject);
    const use = uses.find(({ name }) => name !== "Autowired") ?? uses[0];
    return use?.rule.inject!(use);
  }

  *#prepare(bean: Instance, type: JavaClass): Steps<void> {
    for (const field of fieldsOf(type)) {
      const value = this.#injection(field);
      if (value) bean[`$${field.name}`] = yield* value;
    }
    const uses = methodsOf(type).flatMap((method) => this.app.usesOn(method));
    const isLast = ({ name }: { name: string }): number => Number(name === "PostConstruct");
    for (const use of uses.sort((a, b) => isLast(a) - isLast(b)))
      yield use.rule.onBeanMethod?.(use, bean);
  }

  #candidates(wanted: TypeReference): BeanDefinition[] {
    const fits = ({ type, name }: BeanDefinition): boolean => {
      if (name === this.#making.at(-1) && !this.definitions.get(name)!.isDefault) return false;
      if (type.name === wanted.name)
        return (
          !type.args || !wanted.args || JSON.stringify(type.args) === JSON.stringify(wanted.args)
        );
      const own = this.app.classes.all.get(type.name);
      return isJavaClass(own) && namesOf(own).includes(wanted.name);
    };
    const found = [...this.definitions.values()].filter(fits);
    const own = found.filter(({ isDefault }) => !isDefault);
    return own.length > 0 ? own : found;
  }
}

function shortfall({ name }: TypeReference, found: BeanDefinition[]): string {
  if (found.length > 1) {
    return `a single bean, but ${found.length} were found: ${found.map((bean) => bean.name).join(", ")}. Mark one @Primary, or use @Qualifier.`;
  }
  const advice =
    name === "WebClient"
      ? "Spring Boot supplies a WebClient.Builder: inject that and build one."
      : "Declare one, if it is the program's own. A library's is not simulated in Fluxlab.";
  return `a bean of type '${name}' that could not be found. ${advice}`;
}
