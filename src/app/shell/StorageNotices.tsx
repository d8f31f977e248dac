import { Link } from "wouter";
import { download } from "../download.ts";
import { links } from "../links.ts";
import { Notice } from "../Notice.tsx";
import { store, useStoreValue } from "../storage.ts";

export function StorageNotices() {
  const hasUnsaved = useStoreValue(() => store.hasUnsaved);
  const hasUnreadable = useStoreValue(() => store.hasUnreadable);

  const saveUnreadable = () => download("fluxlab-unreadable.jsonl", store.unreadableText());
  function discardUnreadable() {
    if (confirm("Delete the unreadable data for good?")) store.discardUnreadable();
  }

  return (
    <>
      {hasUnsaved && (
        <Notice tone="warning">
          Your work is not being saved, because this browser's storage is full or blocked. You can
          go on, but <Link to={links.saved}>export your work</Link> before you close this tab.
        </Notice>
      )}
      {hasUnreadable && (
        <Notice
          tone="warning"
          actions={
            <>
              <button className="button" onClick={saveUnreadable}>
                Download it
              </button>
              <button className="button" onClick={discardUnreadable}>
                Delete it
              </button>
            </>
          }
        >
          Some saved work could not be read: it is damaged, or comes from a newer Fluxlab. It has
          been kept as it was.
        </Notice>
      )}
    </>
  );
}
