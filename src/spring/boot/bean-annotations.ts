import {
  annotation,
  type Callable,
  type Instance,
  type JavaClass,
  type Method,
  methodsOf,
} from "../../jdk/reflect/definition.ts";
import { perform, type Steps } from "../../jdk/steps.ts";
import type { Application } from "./application.ts";
import { beanNameOf } from "./beans.ts";
import { type AnnotationRule, mistake, several } from "./rule.ts";

/** Calls a method as it is declared, past any wrapper that the bean has been given. */
export function callMethod({ body }: Method, bean: unknown, args: unknown[]): unknown {
  return (body as (...args: unknown[]) => unknown).apply(bean, args);
}

function constructorOf({ definition }: JavaClass): Callable | undefined {
  const { constructors } = definition;
  if (constructors.length <= 1) return constructors[0];
  const chosen =
    constructors.find((one) => annotation(one, "Autowired")) ??
    constructors.find((one) => one.parameters.length === 0);
  if (chosen) return chosen;
  throw mistake(
    `Failed to instantiate [${definition.name}]: No default constructor found. Mark one constructor @Autowired.`,
    definition,
  );
}

/** The rule for an annotation that makes its class a bean. */
export function component(...attributes: string[]): AnnotationRule {
  return {
    attributes: ["value", ...attributes],
    onClass({ values, target, app }, type) {
      // Spring's scan passes over what it cannot make.
      if (type.definition.kind === "interface" || target.modifiers.includes("abstract")) return;
      const name = (values.value as string | undefined) || beanNameOf(type);
      const chosen = constructorOf(type);
      function* make(): Steps<unknown> {
        return app.classes.create(
          type,
          chosen ? yield* app.beans.argumentsFor(chosen) : [],
          [],
          null,
          chosen,
        );
      }
      if (!annotation(target, "ConfigurationProperties"))
        app.beans.register({ name, type: { name: target.name }, declaration: target, make });
      app.afterScan.push(() => {
        for (const use of methodsOf(type).flatMap((method) => app.usesOn(method)))
          use.rule.onMethod?.(use, name);
      });
    },
  };
}

const beanNameFor = (values: Record<string, unknown>, method: Method): string =>
  several(values.name ?? values.value)[0] ?? method.name;

function* callWithBeans(method: Method, bean: unknown, app: Application): Steps<unknown> {
  return yield callMethod(method, bean, yield* app.beans.argumentsFor(method));
}

/** In a `@Configuration`, calling a `@Bean` method gives the one bean, and does not run it again. */
function sharesBeans(bean: Instance): boolean {
  const { definition } = bean.constructor as JavaClass;
  const marks =
    annotation(definition, "Configuration") ?? annotation(definition, "SpringBootApplication");
  return marks !== undefined && marks.proxyBeanMethods !== false;
}

export const BEAN_ANNOTATIONS: Record<string, AnnotationRule> = {
  SpringBootApplication: component("scanBasePackages", "proxyBeanMethods"),
  Configuration: component("proxyBeanMethods"),
  Component: component(),
  Service: component(),
  Repository: component(),
  Bean: {
    attributes: ["value", "name"],
    onMethod({ values, target, app }, owner) {
      function* make(): Steps<unknown> {
        return yield* callWithBeans(
          target,
          target.isStatic ? null : yield* app.beans.get(owner),
          app,
        );
      }
      app.beans.register({
        name: beanNameFor(values, target),
        type: target.returns,
        declaration: target,
        make,
      });
    },
    onBeanMethod({ values, target, app }, bean) {
      if (sharesBeans(bean))
        bean[target.name] = () => perform(app.beans.get(beanNameFor(values, target)));
    },
  },
  Autowired: {
    attributes: ["required"],
    inject: ({ values, target, app }) => app.beans.resolve(target, values.required !== false),
    onBeanMethod: ({ target, app }, bean) => perform(callWithBeans(target, bean, app)),
  },
  PostConstruct: {
    attributes: [],
    onBeanMethod: ({ target }, bean) => callMethod(target, bean, []),
  },
  PreDestroy: {
    attributes: [],
    onBeanMethod: ({ target, app }, bean) =>
      void app.onClose.unshift(() => callMethod(target, bean, [])),
  },
  Qualifier: { attributes: ["value"] },
  Primary: { attributes: [] },
  Order: { attributes: ["value"] },
};
