import { useRef } from "react";
import { Link } from "wouter";
import type { Example } from "../../../course/schema.ts";
import type { ViewName } from "../../../timeline/Timeline.tsx";
import { links } from "../../links.ts";
import { useIsNear } from "../../useIsNear.ts";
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
  // A lesson has a dozen examples. Each starts when the reader comes near it.
  const isNear = useIsNear(frame);
  const bench = useWorkbench(place, example, {
    waitsForRun: predict !== undefined,
    isAsleep: !isNear,
  });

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
