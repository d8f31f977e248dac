/* The little SQL that is understood. All the rest is refused: this is no database. */
import { notSimulated, UsageError } from "../../../jdk/program-errors.ts";
import { Sort, type SortOrder } from "../paging.ts";
import type { Mapping } from "../store/mapping.ts";
import { tableNamed } from "../store/table.ts";
import { type Condition, type Query, TESTS } from "./query.ts";

const SELECT =
  /^select (?:(?<count>count\((?:\*|\w+)\))|(?:\w+\.)?\*|(?<entity>\w+)) from (?<table>\w+)(?: (?:as )?(?!where |order |limit )(?<alias>\w+))?(?: where (?<where>.+?))?(?: order by (?<order>.+?))?(?: limit (?<limit>\d+))?$/i;
const CONDITION =
  /^(?:\w+\.)?(\w+) ?(<=|>=|<>|!=|=|<|>|(?<= )(?:is not null|is null|not like|like|not in|in)\b) ?(.*)$/i;
const OUTSIDE_QUOTES = "(?=(?:[^']*'[^']*')*[^']*$)";

const OPERATORS: Record<string, Condition["test"]> = {
  "=": TESTS.Equals,
  "<>": TESTS.Not,
  "!=": TESTS.Not,
  ">": TESTS.GreaterThan,
  ">=": TESTS.GreaterThanEqual,
  "<": TESTS.LessThan,
  "<=": TESTS.LessThanEqual,
  like: TESTS.Like,
  "not like": TESTS.NotLike,
  in: TESTS.In,
  "not in": TESTS.NotIn,
  "is null": TESTS.Null,
  "is not null": TESTS.NotNull,
};

function beyond(text: string): UsageError {
  const { message } = notSimulated(`The SQL "${text}"`);
  return new UsageError(
    `${message} @Query takes SELECT * or COUNT(*) FROM the entity's table, with WHERE comparisons joined by AND and OR, ORDER BY and LIMIT.`,
  );
}

function tidy(sql: string): string {
  const spaces = new RegExp(`\\s+${OUTSIDE_QUOTES}`, "g");
  return sql.replace(spaces, " ").replace(/; ?$/, "").trim();
}

/** `parameters` are the names of the method's parameters. */
export function selectQuery(sql: string, parameters: string[], mapping: Mapping<unknown>): Query {
  const parts = SELECT.exec(tidy(sql))?.groups;
  const tables = [mapping.table, ...(mapping.driver === "jpa" ? [mapping.typeName] : [])];
  const isOwnTable = tables.some((name) => name.toLowerCase() === parts?.table.toLowerCase());
  if (!parts || !isOwnTable || (parts.entity && parts.entity !== parts.alias)) throw beyond(sql);

  const fieldOf = (column: string): string => {
    const isJpql = mapping.driver === "jpa" && mapping.fields.includes(column);
    const field = isJpql ? column : tableNamed(mapping.table).fieldFor(column.toLowerCase());
    if (mapping.fields.includes(field)) return field;
    throw new UsageError(`The table ${mapping.table} has no column ${column}.`);
  };
  const conditionOf = (text: string): Condition => {
    const [, column, operator, operand] = CONDITION.exec(text) ?? [];
    if (!column) throw beyond(text);
    const test = OPERATORS[operator.toLowerCase()];
    const isList = /in$/i.test(operator);
    const written = isList ? operand.replace(/^\( ?(:\w+) ?\)$/, "$1") : operand;
    const isUnary = /null$/i.test(operator) && operand === "";
    const read = isUnary ? () => null : operandOf(written, parameters);
    return { field: fieldOf(column), test, operands: (args) => [read(args)] };
  };
  const orderOf = (text: string): SortOrder => {
    const [, column, direction] = /^(?:\w+\.)?(\w+)(?: (asc|desc))?$/i.exec(text.trim()) ?? [];
    if (!column) throw beyond(text);
    return Sort.Order[direction?.toLowerCase() === "desc" ? "desc" : "asc"](fieldOf(column));
  };
  const split = (text: string, word: string): string[] =>
    text.split(new RegExp(` ${word} ${OUTSIDE_QUOTES}`, "i"));
  const where = parts.where ? split(parts.where, "or").map((all) => split(all, "and")) : [[]];
  return {
    action: parts.count ? "count" : "find",
    where: where.map((all) => all.map(conditionOf)),
    orders: parts.order?.split(",").map(orderOf) ?? [],
    limit: parts.limit === undefined ? undefined : Number(parts.limit),
  };
}

function operandOf(text: string, parameters: string[]): (args: unknown[]) => unknown {
  if (/^'([^']|'')*'$/.test(text)) return () => text.slice(1, -1).replaceAll("''", "'");
  if (/^(-?\d+(\.\d+)?|true|false)$/i.test(text)) return () => JSON.parse(text.toLowerCase());
  if (!/^(:\w+|[$?]\d+)$/.test(text)) throw beyond(text);
  const name = text.slice(1);
  const index = text.startsWith(":") ? parameters.indexOf(name) : Number(name) - 1;
  if (!(index in parameters)) throw new UsageError(`The method has no parameter for ${text}.`);
  return (args) => args[index];
}

/** Reads a `CREATE TABLE` for its unique keys and its columns that take no null. */
export function createTable(sql: string): void {
  const [, name, body] = /^create table (?:if not exists )?(\w+) ?\((.*)\)$/i.exec(tidy(sql)) ?? [];
  if (!name) throw notSimulated("SQL other than one CREATE TABLE, in DatabaseClient.sql(),");
  const rule = /\b(references|check|default)\b/i.exec(body);
  if (rule) throw notSimulated(`${rule[0].toUpperCase()} in a CREATE TABLE`);
  const table = tableNamed(name.toLowerCase());
  for (const definition of body.toLowerCase().split(/,(?![^(]*\))/)) {
    const key = /\bunique ?\((.*)\)/.exec(definition);
    const [column] = definition.trim().split(" ");
    if (key) table.uniqueKeys.push(key[1].split(",").map((each) => each.trim()));
    else if (/\bunique\b/.test(definition)) table.uniqueKeys.push([column]);
    if (/\bnot null\b/.test(definition)) table.requiredColumns.push(column);
  }
}
