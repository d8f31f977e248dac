import { expect, test } from "vitest";
import reference from "virtual:fluxlab/reference";
import { links } from "../app/links.ts";
import { RULE_NAMES } from "../coach/advise.ts";
import CheatSheet from "./cheat-sheet.mdx";
import { contentsOf } from "./contents.ts";
import { lessons, problems } from "./outline.ts";
import { playgroundExamples } from "./playground/examples.ts";

const loadedLessons = await Promise.all(
  lessons.map(async (entry) => ({ ...entry, ...(await entry.load()) })),
);
const loadedProblems = await Promise.all(
  problems.map(async (entry) => ({ ...entry, ...(await entry.load()) })),
);

const addresses = new Set([
  links.course,
  links.problems,
  links.exam,
  links.missed(),
  links.reference(),
  ...[undefined, ...playgroundExamples.keys()].map(links.playground),
  ...contentsOf(CheatSheet).sections.map(({ heading }) => links.cheatSheet(heading)),
  ...problems.map(({ id }) => links.problem(id)),
  ...loadedLessons.flatMap(({ id, Text, examples }) => [
    links.quiz(id),
    ...contentsOf(Text).sections.map(({ heading }) => links.lesson(id, heading)),
    ...Object.keys(examples).map((name) => links.playground(`lesson/${id}/${name}`)),
  ]),
  ...reference.flatMap((type) => [
    links.reference(type.name),
    ...type.members.map(({ name }) => links.reference(type.name, name)),
  ]),
]);

test("every link within the app leads somewhere", () => {
  const texts = [
    { id: "cheat-sheet", Text: CheatSheet },
    ...loadedLessons,
    ...loadedProblems.flatMap(({ id, Statement, Explanation }) => [
      { id, Text: Statement },
      { id, Text: Explanation },
    ]),
  ];
  const broken = texts.flatMap(({ id, Text }) =>
    contentsOf(Text)
      .links.filter((href) => !href.startsWith("https://"))
      .filter((href) => !href.startsWith("#") || !addresses.has(href.slice(1)))
      .map((href) => `${id}: ${href}`),
  );
  expect(broken).toEqual([]);
});

test.each(loadedLessons)("each section of $id has an address of its own", ({ id, Text }) => {
  const own = contentsOf(Text).sections.map(({ heading }) => links.lesson(id, heading));
  expect([...new Set(own)].filter((address) => address !== links.quiz(id))).toEqual(own);
});

test("each problem belongs to one lesson", () => {
  const named = lessons.flatMap((lesson) => lesson.problems);
  expect(named.toSorted()).toEqual(problems.map(({ id }) => id).toSorted());
});

test("each of the coach's rules links to a lesson", () => {
  const explained = new Set(lessons.flatMap(({ explains }) => Object.keys(explains)));
  expect([...explained].toSorted()).toEqual(RULE_NAMES.toSorted());
});
