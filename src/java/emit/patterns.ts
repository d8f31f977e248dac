import { frame, type Scope } from "../model/scope.ts";
import {
  BOOLEAN,
  boxed,
  isKnown,
  isNumeric,
  isPrimitive,
  type StaticType,
  UNKNOWN,
} from "../model/types.ts";
import { outsideSubset, Refusal } from "../refusal.ts";
import type { Node } from "../syntax/node.ts";
import { callAt, declareTemporaries, mark, quote, type Value } from "./code.ts";
import { branchType, classOf, toPrimitive } from "./conversions.ts";
import { condition, expression } from "./expressions.ts";
import { statements, yielding } from "./statements.ts";

export function instanceTest(node: Node, outer: Scope): Value {
  const value = expression(node.part("left"), outer);
  const scope = outer.enterBlock();
  const subject = scope.temporary();
  const pattern = node.optional("pattern");
  const test = pattern
    ? recordTest(pattern, subject, scope)
    : typeTest(scope.typeOf(node.part("right")), node.optional("name"), subject, node, scope);
  return { code: `(${subject} = ${value.code}, ${test})`, type: BOOLEAN, whenTrue: scope.bindings };
}

function typeTest(
  type: StaticType,
  name: Node | undefined,
  subject: string,
  at: Node,
  scope: Scope,
): string {
  if (/^(Integer|Long|Short|Byte)$/.test(type.name) && scope.unit.declaresLongs) {
    throw outsideSubset(
      `Testing for ${type.name} in a program that also has other whole numbers`,
      at,
    );
  }
  const test = `$.is(${subject}, ${classOf(boxed(type), at, scope)})`;
  return name ? `(${test} && ${binding(name, type, subject, scope)})` : test;
}

function binding(name: Node, type: StaticType, subject: string, scope: Scope): string {
  return `(${scope.temporary(name.text, type)} = ${subject}, true)`;
}

function recordTest(pattern: Node, subject: string, scope: Scope): string {
  const type = scope.typeOf(pattern.children[0]);
  const tests = pattern.children[1].children.map((part, index) => {
    const component = scope.temporary();
    const declared = type.model?.components[index]?.type ?? UNKNOWN;
    return `(${component} = $.component(${subject}, ${index}), ${componentTest(part, declared, component, scope)})`;
  });
  return `(${[typeTest(type, undefined, subject, pattern, scope), ...tests].join(" && ")})`;
}

function componentTest(part: Node, declared: StaticType, subject: string, scope: Scope): string {
  if (part.kind === "record_pattern") return recordTest(part, subject, scope);
  const [typeNode, name] = part.children;
  if (!name) return "true";
  const type = scope.typeOf(typeNode);
  if (!isKnown(type))
    return binding(name, declared.isVariable ? UNKNOWN : declared, subject, scope);
  const coversAll = isPrimitive(type) || type.name === declared.name || type.name === "Object";
  return coversAll
    ? binding(name, type, subject, scope)
    : typeTest(type, name, subject, part, scope);
}

export function switchStatement(node: Node, scope: Scope): string {
  return cases(node, scope, (body, inner) => `{${statements([body], inner)}} break;`);
}

export function switchExpression(node: Node, outer: Scope, expected: StaticType): Value {
  const { canWait } = outer.frame;
  const scope = outer.enterFunction(outer.frame);
  scope.switchFrame = frame(canWait, expected);
  const code = cases(node, scope, (body, inner) =>
    body.kind === "expression_statement"
      ? yielding(body.children[0], inner)
      : `{${statements([body], inner)}}`,
  );
  const body = `{${declareTemporaries(scope)}${code} ${mark(node)}$.noMatch();}`;
  const call = canWait ? `(yield* (function* () ${body})())` : `(() => ${body})()`;
  const type = branchType(scope.switchFrame.results);
  const isNumber = isPrimitive(type) && isNumeric(type);
  return isNumber ? toPrimitive({ code: call, type: UNKNOWN }, type, node) : { code: call, type };
}

/** A `switch (true)`, which keeps Java's order of tests, its `break` and its falling through. */
function cases(node: Node, outer: Scope, rule: (body: Node, scope: Scope) => string): string {
  const selector = expression(node.part("condition"), outer);
  const subject = { code: outer.temporary(), type: selector.type };
  const shared = outer.enterBlock();
  const groups = node.part("body").children;
  const labelsOf = (group: Node): Node[] => group.all("switch_label");
  const code = groups.map((group) => {
    const scope = group.kind === "switch_rule" ? shared.enterBlock() : shared;
    const labels = labelsOf(group).map((label) => caseLabel(label, subject, scope));
    const body = group.children.slice(labels.length);
    return (
      labels.join("") +
      (group.kind === "switch_rule" ? rule(body[0], scope) : statements(body, scope))
    );
  });
  const takesNull = groups.flatMap(labelsOf).some((label) => label.first("null_literal"));
  const value = takesNull ? selector.code : callAt(node, "$.nonNull", selector.code);
  return `switch ((${subject.code} = ${value}), true) {${code.join("")}}`;
}

function caseLabel(label: Node, subject: Value, scope: Scope): string {
  const isDefault = label.tokens.includes("default") || label.children.at(-1)?.text === "default";
  if (isDefault) return "default:";
  const tests = label.children
    .filter(({ kind }) => kind !== "guard")
    .map((child) => caseTest(child, subject, scope));
  const guard = condition(label.first("guard")?.children[0], scope);
  scope.adopt(guard.whenTrue);
  return `case (${tests.join(" || ")}) && ${guard.code}:`;
}

function caseTest(node: Node, subject: Value, scope: Scope): string {
  if (node.kind === "pattern") {
    const [pattern] = node.children;
    if (pattern.kind === "record_pattern") return recordTest(pattern, subject.code, scope);
    return typeTest(
      scope.typeOf(pattern.children[0]),
      pattern.children[1],
      subject.code,
      node,
      scope,
    );
  }
  if (node.kind === "identifier" && namesEnumConstant(node, subject.type, scope)) {
    return `$.isConstant(${subject.code}, ${quote(node.text)})`;
  }
  return `$.matches(${subject.code}, ${expression(node, scope).code})`;
}

function namesEnumConstant(node: Node, selector: StaticType, scope: Scope): boolean {
  if (selector.model?.kind === "enum") {
    if (selector.model.findField(node.text)) return true;
    throw new Refusal(`${selector.model.simpleName} has no constant ${node.text}.`, node.line);
  }
  const found = scope.findVariable(node.text);
  const type = found && ("field" in found ? found.field.type : found.type);
  return !type || !(isPrimitive(type) || type.name === "String");
}
