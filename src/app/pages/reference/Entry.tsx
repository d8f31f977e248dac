import { useMemo } from "react";
import { CodeBlock } from "../../../editor/CodeBlock.tsx";
import type { ReferenceEntry } from "../../../editor/declarations/api.ts";
import { Prose } from "../../Prose.tsx";
import { useWorkbench } from "../../workbench/useWorkbench.ts";
import { Workbench } from "../../workbench/Workbench.tsx";

/** One doc comment, with its example running. */
export function Entry({ entry, place }: { entry: ReferenceEntry; place: string }) {
  const { doc, signatures, program, fragment } = entry;
  return (
    <>
      <p className="guide-lead">
        <Prose text={doc} />
      </p>
      {[signatures.join("\n"), fragment].map(
        (source) =>
          source && (
            <div key={source} className="code-well">
              <CodeBlock source={source} />
            </div>
          ),
      )}
      {program && <RunningExample source={program} place={place} />}
    </>
  );
}

function RunningExample({ source, place }: { source: string; place: string }) {
  const example = useMemo(
    () => ({ title: "Example", sources: { typescript: source, java: "" } }),
    [source],
  );
  const bench = useWorkbench(place, example, { language: "typescript" });
  const heading = (
    <p>
      <strong>Example</strong>{" "}
      <span className="muted">in TypeScript. Java has the same operators.</span>
    </p>
  );
  const view = /\.test\b/.test(source) ? "requests" : "marbles";
  return <Workbench bench={bench} layout="inline" view={view} heading={heading} />;
}
