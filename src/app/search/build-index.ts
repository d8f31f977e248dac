/* Runs at build time, from scripts/search-index.ts. */
import type { MDXContent } from "mdx/types";
import MiniSearch from "minisearch";
import CheatSheet from "../../course/cheat-sheet.mdx";
import { contentsOf } from "../../course/contents.ts";
import { lessonOf, lessons, problems } from "../../course/outline.ts";
import type { ReferenceType } from "../../editor/declarations/api.ts";
import { links } from "../links.ts";
import { INDEX_OPTIONS, type Passage } from "./passage.ts";

const texts = import.meta.glob<MDXContent>("../../course/*/*/{text,statement}.mdx", {
  import: "default",
  eager: true,
});

function sectionsOf(path: string) {
  const Text = texts[`../../course/${path}.mdx`];
  // A folder that is still being written has nothing to find yet.
  return Text ? contentsOf(Text).sections : [];
}

function lessonPassages(): Passage[] {
  return lessons.flatMap(({ id, folder, number, title, summary }) =>
    sectionsOf(`lessons/${folder}/text`).map(({ heading, paragraphs }) => ({
      id: links.lesson(id, heading),
      kind: "Lesson" as const,
      title: heading ?? title,
      within: heading ? `Lesson ${number}: ${title}` : `Lesson ${number}`,
      text: (heading ? paragraphs : [summary, ...paragraphs]).join("\n"),
    })),
  );
}

function problemPassages(): Passage[] {
  return problems.filter(lessonOf).map((problem) => {
    const sections = sectionsOf(`problems/${problem.id}/statement`);
    return {
      id: links.problem(problem.id),
      kind: "Problem",
      title: problem.title,
      within: `Problem: ${problem.level}, ${problem.kind}`,
      text: [problem.summary, ...sections.flatMap(({ paragraphs }) => paragraphs)].join("\n"),
    };
  });
}

function cheatSheetPassages(): Passage[] {
  return contentsOf(CheatSheet).sections.map(({ heading, paragraphs }) => ({
    id: links.cheatSheet(heading),
    kind: "Cheat sheet",
    title: heading ?? "Cheat sheet",
    within: "Cheat sheet",
    text: paragraphs.join("\n"),
  }));
}

function referencePassages(reference: ReferenceType[]): Passage[] {
  const place = { kind: "Reference", within: "Reference" } as const;
  return reference.flatMap(({ name: type, doc, members }) => [
    { ...place, id: links.reference(type), title: type, text: doc },
    ...members.map(({ name, doc }) => ({
      ...place,
      id: links.reference(type, name),
      title: `${type}.${name}`,
      text: doc,
    })),
  ]);
}

export function buildIndex(reference: ReferenceType[]): string {
  const index = new MiniSearch(INDEX_OPTIONS);
  const passages = [
    ...lessonPassages(),
    ...problemPassages(),
    ...cheatSheetPassages(),
    ...referencePassages(reference),
  ];
  for (const passage of passages) {
    if (!index.has(passage.id)) index.add({ ...passage, text: passage.text.replaceAll("`", "") });
  }
  return JSON.stringify(index);
}
