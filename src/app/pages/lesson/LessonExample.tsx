import { useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import type { Example } from "../../../course/schema.ts";
import type { ViewName } from "../../../timeline/Timeline.tsx";
import { links } from "../../links.ts";
import { useWorkbench } from "../../workbench/useWorkbench.ts";
import { Workbench } from "../../workbench/Workbench.tsx";

/** What an author writes in `<Example … />`. */
export interface ExampleTag {
  name: string;
  /** A question to answer first. The example then waits for Run. */
  predict?: string;
  view?: ViewName;
}

interface Props extends ExampleTag {
  place: string;
  example: Example;
}

export function LessonExample({ place, example, predict, view = "requests" }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  const bench = useWorkbench(place, example, {
    waitsForRun: predict !== undefined,
    isAsleep: !isNear,
  });

  // A lesson has a dozen examples. Each starts when the reader comes near it.
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNear(true),
      { rootMargin: "400px" },
    );
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={frame} className="lesson-example">
      <Workbench
        bench={bench}
        layout="inline"
        question={predict}
        view={view}
        heading={
          <>
            <strong>{example.title}</strong>
            <Link className="button quiet" to={links.playground(place)}>
              Open in playground
            </Link>
          </>
        }
      />
    </div>
  );
}
