import { useEffect, useState } from "react";
import type { Example } from "../../course/schema.ts";
import type { Trace } from "../../trace/trace.ts";
import { draftOf, runShipped } from "./runs.ts";

/** The traces of programs whose code is not shown, so that their language does not matter. */
export function useShippedRuns(examples: Example[]): Trace[] | undefined {
  const [done, setDone] = useState<{ examples: Example[]; traces: Trace[] }>();
  useEffect(() => {
    const runs = examples.map((example) =>
      runShipped("typescript", draftOf(example, "typescript")),
    );
    void Promise.all(runs).then((traces) => setDone({ examples, traces }));
  }, [examples]);
  return done?.examples === examples ? done.traces : undefined;
}
