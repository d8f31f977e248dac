import { useMemo } from "react";
import type { Params } from "../../routes.tsx";
import { Article } from "../Article.tsx";
import { Practice } from "../course/Practice.tsx";
import { LessonExample, type ExampleTag } from "./LessonExample.tsx";
import "./LessonPage.css";
import { loadLesson, type LoadedLesson } from "./load-lesson.ts";

export async function page({ id }: Params) {
  return <LessonPage key={id} {...await loadLesson(id)} />;
}

function LessonPage({ entry, lesson }: LoadedLesson) {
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
