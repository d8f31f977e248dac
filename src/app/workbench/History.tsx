import { CodeBlock } from "../../editor/CodeBlock.tsx";
import type { Draft, Version } from "../../progress/format.ts";

const DESCRIPTIONS: Record<Version["replacedBy"], string> = {
  reset: "Before a reset",
  solution: "Before the solution",
  file: "Before opening a file",
  restore: "Before restoring a version",
  edit: "As left on an earlier visit",
  "other-tab": "From another tab",
  import: "From an imported file",
};

const PREVIEW_LENGTH = 2000;
const dateOf = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

interface Props {
  versions: Version[];
  onRestore: (draft: Draft) => void;
}

export function History({ versions, onRestore }: Props) {
  return (
    <div className="history drawer-form">
      {versions.map(({ draft, replacedAt, replacedBy }, index) => (
        <details key={`${replacedAt} ${index}`}>
          <summary>
            {DESCRIPTIONS[replacedBy]} <span className="muted">· {dateOf(replacedAt)}</span>
          </summary>
          <CodeBlock source={draft.source.slice(0, PREVIEW_LENGTH)} />
          <button className="button" onClick={() => onRestore(draft)}>
            Restore this version
          </button>
        </details>
      ))}
    </div>
  );
}
