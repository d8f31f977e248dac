import { parametersOf } from "../model/class-model.ts";
import { functionalParameters } from "../model/library-types.ts";
import { frame, type Scope } from "../model/scope.ts";
import {
  agreed,
  argumentOf,
  boxed,
  isKnown,
  named,
  type StaticType,
  UNKNOWN,
} from "../model/types.ts";
import type { Node } from "../syntax/node.ts";
import { isEnumMethod, qualified } from "./call-targets.ts";
import { invoke } from "./calls.ts";
import { bodyOf, callAt, mark, unused, type Value } from "./code.ts";
import { construction, newArray } from "./creation.ts";
import { expression } from "./expressions.ts";
import { memberType, qualifier } from "./names.ts";
import { statements } from "./statements.ts";

export function lambda(
  node: Node,
  outer: Scope,
  expected: StaticType,
  inferred = parametersFor(expected),
): Value {
  const returns = /^(Supplier|Callable|Function|BiFunction)$/.test(expected.name)
    ? argumentOf(expected, expected.args.length - 1)
    : UNKNOWN;
  const scope = outer.enterFunction(frame(outer.unit.blocking.isFunction(node), returns));
  const names = written(node.part("parameters"), scope).map(({ name, type }, i) =>
    scope.declare(name, isKnown(type) ? type : (inferred[i] ?? UNKNOWN)),
  );
  const body = node.part("body");
  const code =
    body.kind === "block" ? statements(body.children, scope) : returning(body, scope, expected);
  const type = named("Lambda", agreed(scope.frame.results.map((result) => boxed(result.type))));
  return { code: `((${names.join(", ")}) => {${bodyOf(scope, code)}})`, type };
}

function returning(body: Node, scope: Scope, { name }: StaticType): string {
  const { code, type } = expression(body, scope, scope.frame.returns);
  scope.frame.results.push({ code, type });
  return `${mark(body)}return ${/^(Consumer|Runnable)$/.test(name) ? unused(body, code) : code};`;
}

function written(parameters: Node, scope: Scope): { name: string; type: StaticType }[] {
  if (parameters.kind === "formal_parameters") return parametersOf(parameters, scope);
  const names = parameters.kind === "inferred_parameters" ? parameters.children : [parameters];
  return names.map(({ text }) => ({ name: text, type: UNKNOWN }));
}

function parametersFor(type: StaticType): StaticType[] {
  const method = type.model?.methods.find(({ node }) => !node.optional("body"));
  if (!method) return functionalParameters(type);
  return method.parameters.map((parameter) => memberType(parameter.type, method.owner, type));
}

export function methodReference(node: Node, scope: Scope): Value {
  return { code: referenceCode(node, scope), type: named("Lambda", UNKNOWN) };
}

function referenceCode(node: Node, scope: Scope): string {
  const [object] = node.children;
  const at = node.children.at(-1)!;
  if (node.tokens.includes("new")) {
    const type = scope.typeOf(object);
    if (type.name === "[]") return `((length) => ${newArray(type, ["length"], node)})`;
    return `((...rest) => ${construction(type, undefined, node, scope)})`;
  }
  const type = typeNamedBy(object, scope);
  const onFirst = (): string => {
    const call = invoke({ type: UNKNOWN, code: "first", methods: [] }, at, undefined, true, scope);
    return `((first, ...rest) => ${call})`;
  };
  if (type?.model) {
    const isStatic = type.model.findMethods(at.text).some((method) => method.isStatic);
    if (!isStatic && !isEnumMethod(type.model, at.text)) return onFirst();
  } else if (type) {
    return `((...rest) => ${callAt(at, scope.unit.link(at, "reference", type.name, at.text), "...rest")})`;
  }
  const target = qualified(object, at, undefined, scope);
  const call = invoke({ ...target, code: "bound" }, at, undefined, true, scope);
  return `((bound) => (...rest) => ${call})(${callAt(node, "$.nonNull", target.code!)})`;
}

/** Only names are looked at, so that nothing with a class or a lambda in it is translated twice. */
function typeNamedBy(node: Node, scope: Scope): StaticType | undefined {
  if (node.text.includes("(") || node.kind === "super") return undefined;
  const found = qualifier(node, scope);
  return "type" in found ? found.type : undefined;
}
