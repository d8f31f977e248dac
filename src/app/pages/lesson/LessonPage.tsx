import { lazy, Suspense, useMemo, useRef } from "react";
import type { Params } from "../../routes.tsx";
import { useIsNear } from "../../useIsNear.ts";
import { useHasAnyResult } from "../../workbench/runs.ts";
import { Article } from "../Article.tsx";
import { LessonExample, type ExampleTag } from "./LessonExample.tsx";
import "./LessonPage.css";
import { loadLesson, type LoadedLesson } from "./load-lesson.ts";
import { useReadingPlace } from "./useReadingPlace.ts";

const LessonEnd = lazy(() => import("./LessonEnd.tsx"));

export async function page({ id }: Params) {
  return <LessonPage key={id} {...await loadLesson(id)} />;
}

function LessonPage({ entry, lesson }: LoadedLesson) {
  const footer = useRef<HTMLElement>(null);
  const isNearEnd = useIsNear(footer);
  const hasAnyResult = useHasAnyResult(false);
  useReadingPlace(entry);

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
      <footer ref={footer} className="stack">
        <h2>Now you try</h2>
        <Suspense>{(isNearEnd || hasAnyResult) && <LessonEnd lesson={entry} />}</Suspense>
      </footer>
    </article>
  );
}
