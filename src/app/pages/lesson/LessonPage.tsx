import { useMemo } from "react";
import { useLoaderData, type LoaderFunctionArgs } from "react-router";
import { lessons } from "../../../course/outline.ts";
import { notFound } from "../../shell/ErrorPage.tsx";
import { Article } from "../Article.tsx";
import { Practice } from "../course/Practice.tsx";
import { LessonExample, type ExampleTag } from "./LessonExample.tsx";
import "./LessonPage.css";

export async function loader({ params }: LoaderFunctionArgs) {
  const entry = lessons.find(({ id }) => id === params.id) ?? notFound("lesson");
  return { entry, lesson: await entry.load() };
}

export function Component() {
  const { entry, lesson } = useLoaderData() as Awaited<ReturnType<typeof loader>>;
  const components = useMemo(
    () => ({
      Example: (tag: ExampleTag) => (
        <LessonExample
          {...tag}
          place={`lesson/${entry.id}/${tag.name}`}
          example={lesson.examples[tag.name]}
        />
      ),
    }),
    [entry, lesson],
  );

  return (
    <article className="page lesson">
      <title>{`${entry.title} · Fluxlab`}</title>
      <header>
        <p className="eyebrow">
          {entry.part} · Lesson {entry.number}
        </p>
        <h1>{entry.title}</h1>
      </header>
      <Article Text={lesson.Text} components={components} />
      <footer className="stack">
        <h2>Now you try</h2>
        <Practice lesson={entry} />
      </footer>
    </article>
  );
}
