/* Spring's proxies, through which annotations such as `@Async` get around a bean's methods. */
import type { Installed } from "../../jdk/reflect/classes.ts";
import {
  type Instance,
  type JavaClass,
  type Method,
  methodsOf,
} from "../../jdk/reflect/definition.ts";
import type { Hints } from "../../jdk/reflect/overloads.ts";
import { ANNOTATIONS } from "./annotations.ts";
import type { Application } from "./application.ts";

type Call = (...args: unknown[]) => unknown;

/** The advice on a method, or else on its class. The first in `ANNOTATIONS` is the outermost. */
function adviceOn(method: Method, bean: Instance, app: Application) {
  const { definition } = bean.constructor as JavaClass;
  if (method.isStatic || method.modifiers.includes("private")) return [];
  const uses = [...app.usesOn(definition), ...app.usesOn(method)].filter(({ rule }) => rule.around);
  const nearest = new Map(uses.map((use) => [use.name, { ...use, target: method }]));
  return Object.keys(ANNOTATIONS).flatMap((name) => nearest.get(name) ?? []);
}

/** A bean's method as others call it: inside its advice, with the bare bean as `this`. */
export function advised(method: Method, bean: Instance, app: Application): Call {
  const bare: Call = (...args) => (method.body as Call).apply(bean, args);
  return adviceOn(method, bean, app).reduceRight<Call>(
    (inner, use) =>
      (...args) =>
        use.rule.around!(use, () => inner(...args), { bean, args }),
    bare,
  );
}

/** What others are given of a bean. Its calls on `this` do not pass the proxy, so they get no advice. */
export function proxyOf(bean: Instance, app: Application): Instance {
  const methods = methodsOf(bean.constructor as JavaClass).filter(({ body }) => body);
  if (!methods.some((method) => adviceOn(method, bean, app).length > 0)) return bean;
  const calls = new Map<unknown, Call>(
    methods.map((each) => [each.body, advised(each, bean, app)]),
  );
  const names = new Set<unknown>(methods.map(({ name }) => name));
  return new Proxy(bean, {
    get(_, name) {
      const member = bean[name as string] as Installed;
      if (!names.has(name) || typeof member !== "function") return member;
      const choose = (args: unknown[], hints: Hints): Call => {
        const body = member.choose?.(args, hints) ?? member;
        return calls.get(body) ?? body.bind(bean);
      };
      return Object.assign((...args: unknown[]) => choose(args, [])(...args), { choose });
    },
  });
}
