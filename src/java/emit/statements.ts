import { ClassModel } from "../model/class-model.ts";
import { elementOf } from "../model/library-types.ts";
import type { Scope } from "../model/scope.ts";
import { isKnown, isPrimitive, named, NULL, UNKNOWN } from "../model/types.ts";
import { outsideSubset, Refusal } from "../refusal.ts";
import { declaresType, type Node } from "../syntax/node.ts";
import { definition } from "./classes.ts";
import { callAt, declareTemporaries, mark, unused } from "./code.ts";
import { assigned, classOf } from "./conversions.ts";
import { condition, expression } from "./expressions.ts";
import { switchStatement } from "./patterns.ts";

/** Statements in a row. Each declares its own temporaries, so that a lambda captures its own. */
export function statements(nodes: Node[], scope: Scope): string {
  const outer = scope.temporaries;
  scope.temporaries = [];
  const codes = nodes.map((node) => {
    const code = statement(node, scope);
    return declareTemporaries(scope) + mark(node) + code;
  });
  scope.temporaries = outer;
  return codes.join("");
}

function block(node: Node | undefined, scope: Scope, start = ""): string {
  const nodes = node?.kind === "block" ? node.children : node ? [node] : [];
  return `{${start}${statements(nodes, scope.enterBlock())}}`;
}

function loopBody(loop: Node, scope: Scope, start = ""): string {
  return block(loop.optional("body"), scope, `${mark(loop)}$.lap();${start}`);
}

function statement(node: Node, scope: Scope): string {
  const [first] = node.children;
  if (declaresType(node)) return localClass(node, scope);
  switch (node.kind) {
    case "block":
      return block(node, scope);
    case "expression_statement":
      if (first.kind === "switch_expression") return switchStatement(first, scope);
      return `${unused(first, expression(first, scope).code)};`;
    case "local_variable_declaration":
      return `let ${declarators(node, scope).join(", ")};`;
    case "if_statement":
      return ifStatement(node, scope);
    case "while_statement":
      return whileLoop(node, scope);
    case "do_statement":
      return `do ${loopBody(node, scope)} while (${condition(node.part("condition"), scope).code});`;
    case "for_statement":
      return forLoop(node, scope.enterBlock());
    case "enhanced_for_statement":
      return forEachLoop(node, scope.enterBlock());
    case "labeled_statement":
      return `$${first.text}: ${statement(node.children[1], scope)}`;
    case "break_statement":
    case "continue_statement":
      return `${node.tokens[0]}${first ? ` $${first.text}` : ""};`;
    case "return_statement":
      return first ? returning(first, scope, scope.frame) : "return;";
    case "yield_statement":
      return yielding(first, scope);
    case "throw_statement":
      return `throw ${callAt(node, "$.nonNull", expression(first, scope).code)};`;
    case "switch_expression":
      return switchStatement(node, scope);
    case "try_statement":
    case "try_with_resources_statement":
      return tryStatement(node, scope);
    case "synchronized_statement":
      return synchronised(node, scope);
    case "assert_statement":
      // As on a JVM that is started without -ea.
      return ";";
    default:
      throw outsideSubset(`The ${node.kind.replaceAll("_", " ")} here`, node);
  }
}

/** Declares the variables of a declaration, and gives `name = value` for each. */
export function declarators(node: Node, scope: Scope): string[] {
  return node.parts("declarator").map((declarator) => {
    const declared = scope.declaredType(node, declarator);
    const initialiser = declarator.optional("value");
    const value = initialiser ? expression(initialiser, scope, declared) : undefined;
    const type = isKnown(declared) || !value || value.type === NULL ? declared : value.type;
    const absent = isPrimitive(type) ? `$.defaultOf("${type.name}")` : "null";
    const code = value ? assigned(value, type, declarator) : absent;
    const isUnread = initialiser && scope.unit.mentions.get(declarator.name) === 1;
    return `${scope.declare(declarator.name, type)} = ${isUnread ? unused(initialiser, code) : code}`;
  });
}

function returning(node: Node, scope: Scope, frame: Scope["frame"]): string {
  const value = expression(node, scope, frame.returns);
  frame.results.push(value);
  return `return ${assigned(value, frame.returns, node)};`;
}

/** Leaves a switch expression, which is a function in JavaScript. */
export function yielding(node: Node, scope: Scope): string {
  if (!scope.switchFrame) throw new Refusal("yield stands outside a switch expression.", node.line);
  return returning(node, scope, scope.switchFrame);
}

function ifStatement(node: Node, scope: Scope): string {
  const { code, whenTrue, whenFalse } = condition(node.part("condition"), scope);
  const [yes, no] = [node.optional("consequence"), node.optional("alternative")];
  const first = block(yes, scope.enterBlock().adopt(whenTrue));
  const second = no ? ` else ${block(no, scope.enterBlock().adopt(whenFalse))}` : "";
  if (jumps(yes) !== jumps(no)) scope.adopt(jumps(yes) ? whenFalse : whenTrue);
  return `if (${code}) ${first}${second}`;
}

/** Whether a statement never goes on to the next. */
function jumps(node: Node | undefined): boolean {
  if (node?.kind === "block") return jumps(node.children.at(-1));
  if (node?.kind === "if_statement")
    return jumps(node.optional("consequence")) && jumps(node.optional("alternative"));
  return /^(return|throw|break|continue|yield)_/.test(node?.kind ?? "");
}

function whileLoop(node: Node, scope: Scope): string {
  const { code, whenTrue, whenFalse } = condition(node.part("condition"), scope);
  const body = loopBody(node, scope.enterBlock().adopt(whenTrue));
  scope.adopt(whenFalse);
  return `while (${code}) ${body}`;
}

function forLoop(node: Node, scope: Scope): string {
  const sequence = (role: string): string =>
    node
      .parts(role)
      .map((part) => expression(part, scope).code)
      .join(", ");
  const first = node.optional("init");
  const start =
    first?.kind === "local_variable_declaration"
      ? `let ${declarators(first, scope).join(", ")}`
      : sequence("init");
  const test = condition(node.optional("condition"), scope);
  scope.adopt(test.whenTrue);
  return `for (${start}; ${test.code}; ${sequence("update")}) ${loopBody(node, scope)}`;
}

function forEachLoop(node: Node, scope: Scope): string {
  const source = expression(node.part("value"), scope);
  const declared = scope.declaredType(node);
  const item = { code: scope.unit.freshName("item"), type: elementOf(source.type) };
  const type = isKnown(declared) ? declared : item.type;
  const start = `let ${scope.declare(node.name, type)} = ${assigned(item, type, node)};`;
  return `for (const ${item.code} of ${callAt(node, "$.each", source.code)}) ${loopBody(node, scope, start)}`;
}

function tryStatement(node: Node, scope: Scope): string {
  const resources = node.optional("resources")?.children ?? [];
  const body = `{${withResources(resources, node.part("body"), scope.enterBlock())}}`;
  const error = scope.unit.freshName("error");
  const handlers = node.all("catch_clause").map((clause) => {
    const parameter = clause.first("catch_formal_parameter")!;
    const types = parameter.first("catch_type")!.children.map((type) => scope.typeOf(type));
    const test = types
      .map((type) => `$.is(${error}, ${classOf(type, clause, scope)})`)
      .join(" || ");
    const inner = scope.enterBlock();
    const name = inner.declare(parameter.name, types.length === 1 ? types[0] : UNKNOWN);
    return `if (${test}) ${block(clause.part("body"), inner, `let ${name} = ${error};`)} else `;
  });
  const cleanUp = node.first("finally_clause")?.children[0];
  const caught = `catch (${error}) {${error} = $.caught(${error}); ${handlers.join("")} throw ${error};}`;
  return `try ${body} ${caught}${cleanUp ? ` finally {$.lap(); ${block(cleanUp, scope)}}` : ""}`;
}

function withResources([resource, ...rest]: Node[], body: Node, scope: Scope): string {
  if (!resource) return block(body, scope);
  const value = expression(resource.optional("value") ?? resource.children[0], scope);
  const name = resource.optional("name")
    ? scope.declare(resource.name, value.type)
    : scope.unit.freshName("resource");
  const failure = scope.unit.freshName("failure");
  return (
    `let ${name} = ${value.code}, ${failure} = null; try {${withResources(rest, body, scope)}} ` +
    `catch (thrown) {throw (${failure} = $.caught(thrown));} finally {${callAt(resource, "$.close", name, failure)};}`
  );
}

/** Threads take turns only where one blocks, so a block that never does needs no lock. */
function synchronised(node: Node, outer: Scope): string {
  const scope = outer.enterBlock();
  scope.frame = { ...outer.frame, canWait: false };
  const lock = expression(node.children[0], scope, named("Object"));
  return `{${callAt(node, "$.nonNull", lock.code)}; ${block(node.part("body"), scope)}}`;
}

function localClass(node: Node, scope: Scope): string {
  const model = new ClassModel(node, scope, "local");
  scope.classes.set(model.simpleName, model);
  if (model.kind === "class") return definition(model);
  // Records, enums and interfaces capture nothing, and are one class however often this runs.
  scope.unit.definitions.push(definition(model));
  return ";";
}
