/* Spring Data's queries that are spelled out by a method's name, such as findByGenreOrderByStars. */
import { UsageError } from "../../../jdk/program-errors.ts";
import { Sort, type SortOrder } from "../paging.ts";
import { type Mapping, requireField } from "../store/mapping.ts";
import { type Condition, type Query, TESTS } from "./query.ts";

type Keyword = keyof typeof TESTS;

const DERIVED =
  /^(find|read|get|query|search|stream|count|exists|delete|remove)(\p{Lu}.*?)??By(.*)$/u;

const ACTIONS: Record<string, Query["action"]> = {
  count: "count",
  exists: "exists",
  delete: "delete",
  remove: "delete",
};

const SYNONYMS: Record<string, Keyword> = {
  After: "GreaterThan",
  Before: "LessThan",
  Contains: "Containing",
  NotContains: "NotContaining",
  StartsWith: "StartingWith",
  EndsWith: "EndingWith",
};

const KEYWORDS = [...Object.keys(TESTS), ...Object.keys(SYNONYMS)].join("|");
const PART = new RegExp(`^(.+?)(?:Is)?(${KEYWORDS})?(Ignor(?:e|ing)Case)?$`);
const ALL_IGNORE_CASE = /AllIgnor(e|ing)Case/;

const OPERAND_COUNTS: Partial<Record<Keyword, number>> = {
  Between: 2,
  Null: 0,
  NotNull: 0,
  True: 0,
  False: 0,
};

export function isDerived(name: string): boolean {
  return DERIVED.test(name);
}

/** `given` is the number of the method's arguments, not counting a `Sort` or a `PageRequest`. */
export function derivedQuery(name: string, given: number, mapping: Mapping<unknown>): Query {
  const [, verb, subject = "", rest] = DERIVED.exec(name) ?? [];
  if (!verb) {
    throw new UsageError(
      `No query can be derived from ${name}(). Name it like findByTitle, or give it a @Query.`,
    );
  }
  const [predicate, ordering = ""] = rest.replace(ALL_IGNORE_CASE, "").split("OrderBy");
  let taken = 0;
  const conditionOf = (part: string): Condition => {
    const [, property, written = "Equals", ignoreCase] = PART.exec(part)!;
    const keyword = SYNONYMS[written] ?? (written as Keyword);
    const from = taken;
    const to = (taken += OPERAND_COUNTS[keyword] ?? 1);
    return {
      field: requireField(mapping, uncapitalised(property)),
      test: testFor(keyword),
      ignoresCase: ignoreCase !== undefined || ALL_IGNORE_CASE.test(rest),
      operands: (args) => args.slice(from, to),
    };
  };
  const where = predicate.split(/Or(?=\p{Lu})/u).map((all) =>
    all
      .split(/And(?=\p{Lu})/u)
      .filter(Boolean)
      .map(conditionOf),
  );
  if (taken !== given) {
    throw new UsageError(`${name}() needs ${taken} argument(s) for its conditions, not ${given}.`);
  }
  const [isLimited, most] = /(?:First|Top)(\d*)/.exec(subject) ?? [];
  return {
    action: ACTIONS[verb] ?? "find",
    where,
    orders: ordersIn(ordering, mapping),
    limit: isLimited ? Number(most || 1) : undefined,
  };
}

/** Spring Data turns a null argument into IS NULL. */
function testFor(keyword: Keyword): Condition["test"] {
  const test: Condition["test"] = TESTS[keyword];
  if (keyword !== "Equals" && keyword !== "Not") return test;
  const ofNull = keyword === "Equals" ? TESTS.Null : TESTS.NotNull;
  return (value, operand) => (operand === null ? ofNull(value) : test(value, operand));
}

function ordersIn(text: string, mapping: Mapping<unknown>): SortOrder[] {
  const parts = text.split(/(?<=Asc|Desc)(?=\p{Lu})/u).filter(Boolean);
  return parts.map((part) => {
    const field = requireField(mapping, uncapitalised(part.replace(/(Asc|Desc)$/, "")));
    return part.endsWith("Desc") ? Sort.Order.desc(field) : Sort.Order.asc(field);
  });
}

function uncapitalised(name: string): string {
  return name[0].toLowerCase() + name.slice(1);
}
