import type { Version } from "../../progress/format.ts";
import { Notice } from "../Notice.tsx";
import { drafts, useStoreValue } from "../storage.ts";
import type { Bench } from "./useWorkbench.ts";

const UNDOABLE: Partial<Record<Version["replacedBy"], string>> = {
  reset: "Your changes were reset.",
  solution: "Your code was replaced by the solution.",
  file: "Your code was replaced by the file.",
  restore: "An earlier version was restored.",
};

/** What has happened to the draft other than by typing, and how to take it back. */
export function DraftNotices({ bench }: { bench: Bench }) {
  const rival = useStoreValue(() => drafts.rival(bench.id));
  const replaced = useStoreValue(() => drafts.justReplaced(bench.id));

  return (
    <>
      {bench.isHeldAfterCrash && (
        <Notice tone="warning">
          The tab stopped while this program was running, so it has not been started again. Look for
          anything that uses memory without end, then press Run.
        </Notice>
      )}
      {rival && (
        <Notice
          tone="warning"
          actions={
            <>
              <button className="button" onClick={() => bench.edit({})}>
                Keep this one
              </button>
              <button className="button" onClick={() => bench.replace(rival, "restore")}>
                Load the other
              </button>
            </>
          }
        >
          Another tab has saved a different version. Whichever you choose, the other stays under
          History.
        </Notice>
      )}
      {replaced && (
        <Notice
          tone="info"
          actions={
            <button className="button" onClick={() => drafts.undo(bench.id)}>
              Undo
            </button>
          }
        >
          {UNDOABLE[replaced.replacedBy]}
        </Notice>
      )}
    </>
  );
}
