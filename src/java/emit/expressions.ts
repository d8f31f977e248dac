import type { Scope } from "../model/scope.ts";
import {
  BOOLEAN,
  boxed,
  CHAR,
  DOUBLE,
  isKnown,
  isNumeric,
  isPrimitive,
  named,
  NULL,
  type StaticType,
  UNKNOWN,
  width,
} from "../model/types.ts";
import { outsideSubset, Refusal } from "../refusal.ts";
import type { Node } from "../syntax/node.ts";
import { methodCall } from "./calls.ts";
import { callAt, selfCode, type Value } from "./code.ts";
import { branchType, classOf, toPrimitive, truthOf } from "./conversions.ts";
import { arrayCreation, arrayInitialiser, objectCreation } from "./creation.ts";
import { lambda, methodReference } from "./lambdas.ts";
import { charLiteral, decimalLiteral, stringLiteral, wholeLiteral } from "./literals.ts";
import { variable, withInstance } from "./names.ts";
import { arrayElement, assignment, binary, unary, update } from "./operators.ts";
import { instanceTest, switchExpression } from "./patterns.ts";

/** Translates an expression. `expected` is the type that its place asks for, if that is known. */
export function expression(node: Node, scope: Scope, expected: StaticType = UNKNOWN): Value {
  switch (node.kind) {
    case "decimal_integer_literal":
    case "hex_integer_literal":
    case "octal_integer_literal":
    case "binary_integer_literal":
      return wholeLiteral(node);
    case "decimal_floating_point_literal":
      return decimalLiteral(node);
    case "character_literal":
      return charLiteral(node);
    case "string_literal":
      return stringLiteral(node);
    case "true":
    case "false":
      return { code: node.kind, type: BOOLEAN };
    case "null_literal":
      return { code: "null", type: NULL };
    case "this":
      return { code: selfCode(withInstance(scope.owner, node, scope)), type: scope.owner.type };
    case "super":
      return { code: selfCode(scope.owner), type: scope.owner.supertypes[0] ?? UNKNOWN };
    case "class_literal": {
      const type = scope.typeOf(node.children[0]);
      return { code: classOf(type, node, scope), type: named("Class", boxed(type)) };
    }
    case "identifier":
    case "field_access":
      return variable(node, scope);
    case "array_access":
      return arrayElement(node, scope);
    case "parenthesized_expression":
      return expression(node.children[0], scope, expected);
    case "binary_expression":
      return binary(node, scope);
    case "unary_expression":
      return unary(node, scope);
    case "assignment_expression":
      return assignment(node, scope);
    case "update_expression":
      return update(node, scope);
    case "ternary_expression":
      return conditional(node, scope, expected);
    case "cast_expression":
      return cast(node, scope);
    case "instanceof_expression":
      return instanceTest(node, scope);
    case "switch_expression":
      return switchExpression(node, scope, expected);
    case "method_invocation":
      return methodCall(node, scope, expected);
    case "lambda_expression":
      return lambda(node, scope, expected);
    case "method_reference":
      return methodReference(node, scope);
    case "object_creation_expression":
      return objectCreation(node, scope, expected);
    case "array_creation_expression":
      return arrayCreation(node, scope);
    case "array_initializer":
      if (expected.name === "[]") return arrayInitialiser(node, scope, expected);
      throw new Refusal("Braces around values need an array type.", node.line);
    default:
      throw outsideSubset(
        `The ${node.kind.replaceAll("_", " ")} ${node.text.split("\n")[0]}`,
        node,
      );
  }
}

/** A test. One that is left out passes. */
export function condition(node: Node | undefined, scope: Scope): Value {
  if (!node) return { code: "true", type: BOOLEAN };
  const value = expression(node, scope);
  return { ...value, code: truthOf(value, node), type: BOOLEAN };
}

function conditional(node: Node, scope: Scope, expected: StaticType): Value {
  const test = condition(node.part("condition"), scope);
  const branches = [
    expression(node.part("consequence"), scope.enterBlock().adopt(test.whenTrue), expected),
    expression(node.part("alternative"), scope.enterBlock().adopt(test.whenFalse), expected),
  ];
  const types = branches.map((branch) => branch.type);
  const type =
    branches.every(fitsChar) && types.some(({ name }) => name === "char")
      ? CHAR
      : branchType(branches);
  const meetsDouble = types.some((other) => width(other) === width(DOUBLE));
  const [yes, no] = branches.map((branch) => {
    if (isPrimitive(type) && isNumeric(type)) return toPrimitive(branch, type, node).code;
    return meetsDouble && !isKnown(branch.type) ? `$.widened(${branch.code})` : branch.code;
  });
  return { code: `(${test.code} ? ${yes} : ${no})`, type };
}

/** A char, or a small int literal. */
function fitsChar({ code, type }: Value): boolean {
  return type.name === "char" || (type.name === "int" && /^\(\d{1,4}\)$/.test(code));
}

function cast(node: Node, scope: Scope): Value {
  const type = scope.typeOf(node.part("type"));
  const value = expression(node.part("value"), scope, type);
  if (isPrimitive(type) && (isNumeric(value.type) || value.type.name !== "Object")) {
    return toPrimitive(value, type, node);
  }
  const isUnchecked = type.isVariable || type.name === "[]" || value.type.name === "Lambda";
  if (isUnchecked) return { code: value.code, type };
  const checked = callAt(node, "$.cast", value.code, classOf(boxed(type), node, scope));
  return isPrimitive(type)
    ? toPrimitive({ code: checked, type: UNKNOWN }, type, node)
    : { code: checked, type };
}
