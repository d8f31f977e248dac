import type { Scope } from "../model/scope.ts";
import {
  argumentOf,
  BOOLEAN,
  INT,
  isKnown,
  isNumeric,
  isPrimitive,
  LONG_OR_WIDER,
  NULL,
  promoted,
  SOME_NUMBER,
  type StaticType,
  STRING,
  unboxed,
  UNKNOWN,
} from "../model/types.ts";
import { Refusal } from "../refusal.ts";
import type { Node } from "../syntax/node.ts";
import { callAt, type Value } from "./code.ts";
import { assigned, textOf, toPrimitive, truthOf } from "./conversions.ts";
import { expression } from "./expressions.ts";
import { wholeLiteral } from "./literals.ts";
import { place, type Place, variable } from "./names.ts";

export function binary(node: Node, scope: Scope): Value {
  const [operator] = node.tokens;
  const left = expression(node.part("left"), scope);
  if (operator !== "&&" && operator !== "||") {
    return operate(operator, left, expression(node.part("right"), scope), node, scope);
  }
  const side = operator === "&&" ? "whenTrue" : "whenFalse";
  const right = expression(node.part("right"), scope.enterBlock().adopt(left[side]));
  const code = `(${truthOf(left, node)} ${operator} ${truthOf(right, node)})`;
  return { code, type: BOOLEAN, [side]: [...(left[side] ?? []), ...(right[side] ?? [])] };
}

function operate(operator: string, a: Value, b: Value, at: Node, scope: Scope): Value {
  const test = (code: string): Value => ({ code: `(${code})`, type: BOOLEAN });
  switch (operator) {
    case "==":
      return test(sameness(a, b, at));
    case "!=":
      return test(`!(${sameness(a, b, at)})`);
    case "<":
    case "<=":
    case ">":
    case ">=":
      return test(`${numberOf(a, at)} ${operator} ${numberOf(b, at)}`);
  }
  if (operator === "+" && (a.type.name === "String" || b.type.name === "String")) {
    return { code: `(${textOf(a, at)} + ${textOf(b, at)})`, type: STRING };
  }
  return arithmetic(operator, a, b, at, scope);
}

function arithmetic(operator: string, a: Value, b: Value, at: Node, scope: Scope): Value {
  const isShift = /^(<<|>>)/.test(operator);
  const type = promoted(a.type, isShift ? INT : b.type);
  const arePlainInts = a.type.name === "int" && b.type.name === "int";
  if (arePlainInts && operator === "*") return { code: `$.multiply(${a.code}, ${b.code})`, type };
  if (arePlainInts && !"/%".includes(operator)) {
    return { code: `((${a.code} ${operator} ${b.code}) | 0)`, type };
  }
  const code = callAt(at, `$.${wholeNumbers(type, scope)}["${operator}"]`, a.code, b.code);
  // With an unknown operand, + may join text, and & may join truths.
  const mayBeOther =
    operator === "+" ? !isKnown(a.type) || !isKnown(b.type) : "&|^".includes(operator);
  const isSure = !mayBeOther || type === LONG_OR_WIDER || [a, b].every(isSomeNumber);
  return { code, type: isSure ? type : UNKNOWN };
}

/** The arithmetic that applies if the operands turn out to be whole numbers. */
function wholeNumbers(type: StaticType, { unit }: Scope): string {
  if (type.name === "long" || type === LONG_OR_WIDER) return "longs";
  return type === SOME_NUMBER && unit.mayHoldLongs ? "intsOrLongs" : "ints";
}

function isSomeNumber({ type }: Value): boolean {
  return isNumeric(type) || type === SOME_NUMBER || type === LONG_OR_WIDER;
}

function numberOf(value: Value, at: Node): string {
  return value.type.name === "int" ? value.code : callAt(at, "$.number", value.code);
}

function sameness(a: Value, b: Value, at: Node): string {
  if (a.type === NULL || b.type === NULL) return `${a.code} === ${b.code}`;
  const isPlainNumber = (value: Value): boolean =>
    isSomeNumber(value) && (isPrimitive(value.type) || !isKnown(value.type));
  // Loose, because a long may be a bigint.
  if (isPlainNumber(a) || isPlainNumber(b)) return `${numberOf(a, at)} == ${numberOf(b, at)}`;
  const areBoxes = isNumeric(a.type) && isNumeric(b.type);
  return callAt(at, areBoxes ? "$.sameBox" : "$.same", a.code, b.code);
}

export function unary(node: Node, scope: Scope): Value {
  const [operator] = node.tokens;
  const inner = node.part("operand");
  if (operator === "-" && inner.kind.endsWith("integer_literal")) return wholeLiteral(inner, -1n);
  const operand = expression(inner, scope);
  if (operator === "!") {
    const { whenTrue: whenFalse, whenFalse: whenTrue } = operand;
    return { code: `(!${truthOf(operand, node)})`, type: BOOLEAN, whenTrue, whenFalse };
  }
  const factor = { code: operator === "+" ? "1" : "(-1)", type: INT };
  return arithmetic(operator === "~" ? "^" : "*", operand, factor, node, scope);
}

export function assignment(node: Node, scope: Scope): Value {
  const operator = node.tokens[0].slice(0, -1);
  const target = placeOf(node.part("left"), scope);
  const value = expression(node.part("right"), scope, target.type);
  if (operator !== "") return change(target, operator, value, false, node, scope);
  return { code: `(${target.code} = ${assigned(value, target.type, node)})`, type: target.type };
}

export function update(node: Node, scope: Scope): Value {
  const [operand] = node.children;
  const isPostfix = operand.start === node.start;
  const one = { code: "1", type: INT };
  return change(placeOf(operand, scope), node.tokens[0][0], one, isPostfix, node, scope);
}

/** `target += value` and its kin: the target is evaluated once, and the result is cast to it. */
function change(
  target: Place,
  operator: string,
  value: Value,
  givesOld: boolean,
  at: Node,
  scope: Scope,
): Value {
  const { type } = target;
  const steps: string[] = [];
  const keep = (code: string): string => {
    const name = scope.temporary();
    steps.push(`${name} = ${code}`);
    return name;
  };
  const location = target.object ? keep(target.object) + target.access : target.code;
  const old = givesOld ? keep(location) : location;
  const result = operate(operator, { code: old, type }, value, at, scope);
  const stored = isNumeric(type) ? toPrimitive(result, unboxed(type), at) : result;
  steps.push(`${location} = ${stored.code}`, ...(givesOld ? [old] : []));
  return { code: `(${steps.join(", ")})`, type };
}

function placeOf(node: Node, scope: Scope): Place {
  if (node.kind === "parenthesized_expression") return placeOf(node.children[0], scope);
  if (node.kind === "array_access") return arrayElement(node, scope);
  const isName = node.kind === "identifier" || node.kind === "field_access";
  const target = isName ? variable(node, scope) : undefined;
  if (target && (target.object || (node.kind === "identifier" && scope.findVariable(node.text))))
    return target;
  throw new Refusal(`Cannot assign a value to ${node.text}.`, node.line);
}

export function arrayElement(node: Node, scope: Scope): Place {
  const array = expression(node.part("array"), scope);
  const index = scope.temporary();
  const position = toPrimitive(expression(node.part("index"), scope), INT, node).code;
  const checked = callAt(node, "$.within", array.code, `${index} = ${position}`);
  return place(checked, `[${index}]`, array.type.name === "[]" ? argumentOf(array.type) : UNKNOWN);
}
