import { type Method, takes } from "../model/class-model.ts";
import { lambdaParameters, libraryResult } from "../model/library-types.ts";
import type { Scope } from "../model/scope.ts";
import {
  agreed,
  argumentOf,
  boxed,
  DOUBLE,
  erasedName,
  isKnown,
  isPrimitive,
  named,
  type StaticType,
  UNKNOWN,
} from "../model/types.ts";
import { Refusal } from "../refusal.ts";
import type { Node } from "../syntax/node.ts";
import { NO_CONTEXT, type Target, targetOf } from "./call-targets.ts";
import { callAt, classCode, type Value } from "./code.ts";
import { hintsOf, toPrimitive } from "./conversions.ts";
import { expression } from "./expressions.ts";
import { lambda } from "./lambdas.ts";
import { memberType } from "./names.ts";

const IGNORES_RESULT = /^(do(On\w+|First|Finally|AfterTerminate)|subscribe|forEach|fromRunnable)$/;
const TAKES_DOUBLES = /^Double\w*(Operator|Function|Predicate|Consumer)\.(apply|test|accept)/;

export function methodCall(node: Node, scope: Scope, expected: StaticType): Value {
  const at = node.part("name");
  const written = node.part("arguments").children;
  const target = targetOf(node, written.length, scope);
  const methods = target.methods.filter((method) => takes(method, written.length));
  const args: Value[] = [];
  for (const [index, argument] of written.entries()) {
    const before = args.map(({ type }) => type);
    const wanted =
      methods.length > 0
        ? parameterType(methods, index, target.type)
        : decodedType(at.text, expected);
    const isLibraryLambda = argument.kind === "lambda_expression" && methods.length === 0;
    args.push(
      isLibraryLambda
        ? lambda(
            argument,
            scope,
            IGNORES_RESULT.test(at.text) ? named("Consumer") : UNKNOWN,
            lambdaParameters(target.type, at.text, before),
          )
        : expression(argument, scope, wanted),
    );
  }
  refuseMixedWholes(target.type, at, args);
  const waits = scope.frame.canWait && scope.unit.blocking.isCall(at.text);
  const call = invoke({ ...target, methods }, at, args, waits, scope);
  const code = waits ? `(yield ${call})` : call;
  if (methods.length === 0)
    return { code, type: resultOfLibrary(target.type, at.text, args, scope) };
  const type = agreed(methods.map(({ returns, owner }) => memberType(returns, owner, target.type)));
  // A lambda that stands for the method does not know what it must return.
  const mayBeLambda = methods[0].owner.kind === "interface" && isPrimitive(type);
  return mayBeLambda ? toPrimitive({ code, type: UNKNOWN }, type, at) : { code, type };
}

/** The code of a call. Without `args`, it passes on those of a method reference. */
export function invoke(
  target: Target,
  at: Node,
  args: Value[] | undefined,
  waits: boolean,
  scope: Scope,
): string {
  const { unit } = scope;
  const { methods, type } = target;
  const name = at.text;
  const takesDoubles = TAKES_DOUBLES.test(`${type.name}.${name}`) && !type.model;
  const codes = args?.map((arg, i) =>
    takesDoubles ? toPrimitive(arg, DOUBLE, at).code : argumentFor(methods, i, arg, at),
  ) ?? ["...rest"];
  const hints = args && (methods.length !== 1 || methods[0].isVarargs) ? hintsOf(args) : undefined;
  if (target.owners)
    return callAt(at, unit.link(at, "staticSite", target.owners, name, { waits, hints }), ...codes);
  const [only] = methods;
  const isPrivate = methods.length === 1 && !only.isStatic && only.node.hasModifier("private");
  const from =
    target.from ??
    (isPrivate && only.owner.placement !== "anonymous"
      ? `${classCode(only.owner)}.prototype`
      : undefined);
  const receiver = isKnown(type) ? erasedName(type) : undefined;
  const site = {
    waits,
    hints,
    receiver,
    source: target.source,
    isOwn: type.model && true,
    isExact: from !== undefined,
  };
  return callAt(
    at,
    unit.link(at, "site", name, site),
    target.code!,
    ...(from ? [from] : []),
    ...codes,
  );
}

/** Java finds nothing where an Integer is looked for among Longs. Here the two would be one value. */
function refuseMixedWholes(receiver: StaticType, at: Node, args: Value[]): void {
  const isLookUp =
    /^contains(Key)?$/.test(at.text) ||
    (receiver.name.endsWith("Map") && /^(get|getOrDefault|remove)$/.test(at.text));
  if (args.length === 0 || receiver.model || !(isLookUp || at.text === "equals")) return;
  const held = isLookUp ? argumentOf(receiver) : receiver;
  const names = [held.name, boxed(args[0].type).name].sort();
  if (names.join() !== "Integer,Long") return;
  throw new Refusal(
    `An Integer never equals a Long, so ${at.text}() cannot match here. Give both one type.`,
    at.line,
  );
}

function argumentFor(methods: Method[], index: number, argument: Value, at: Node): string {
  const [only] = methods;
  const mayBeLambda = methods.length === 1 && only.owner.kind === "interface" && !only.isVarargs;
  const type = mayBeLambda ? only.parameters[index].type : UNKNOWN;
  return isPrimitive(type) ? toPrimitive(argument, type, at).code : argument.code;
}

export function parameterType(methods: Method[], index: number, receiver: StaticType): StaticType {
  return agreed(
    methods.map(({ parameters, isVarargs, owner }) =>
      isVarargs && index >= parameters.length - 1
        ? UNKNOWN
        : memberType(parameters[index].type, owner, receiver),
    ),
  );
}

/** What `new ParameterizedTypeReference<>() {}` must be, for a call to give what is expected. */
function decodedType(method: string, expected: StaticType): StaticType {
  const reference = (type: StaticType): StaticType => named("ParameterizedTypeReference", type);
  if (expected === NO_CONTEXT) return reference(named("Object"));
  if (method === "bodyToMono" || method === "bodyToFlux") return reference(argumentOf(expected));
  return method === "toEntity" ? reference(argumentOf(argumentOf(expected))) : UNKNOWN;
}

function resultOfLibrary(
  receiver: StaticType,
  name: string,
  args: Value[],
  scope: Scope,
): StaticType {
  const component = receiver.model?.components.find((part) => part.name === name);
  if (component) return memberType(component.type, receiver.model!, receiver);
  const supplied = receiver.model ? undefined : scope.unit.supplied[receiver.name];
  if (supplied && Object.hasOwn(supplied, name)) return named(supplied[name].replace(/<.*/, ""));
  return libraryResult(
    receiver,
    name,
    args.map(({ type }) => type),
  );
}
