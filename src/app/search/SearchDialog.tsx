import { lazy, Suspense, useEffect, useRef, useState, type KeyboardEvent } from "react";
import { ErrorBoundary } from "react-error-boundary";
import "./SearchDialog.css";

// The index is large, and one can type while it is on its way.
const Hits = lazy(() => import("./Hits.tsx"));

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState("");
  const close = () => dialog.current!.close();

  useEffect(() => {
    const element = dialog.current!;
    element.showModal();
    const closeFromBackdrop = ({ target }: MouseEvent) => target === element && element.close();
    element.addEventListener("click", closeFromBackdrop);
    return () => element.removeEventListener("click", closeFromBackdrop);
  }, []);

  /** The arrows move the focus between the field and the hits. */
  function moveFocus(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [...dialog.current!.querySelectorAll<HTMLElement>("input, a")];
    stops.at((stops.indexOf(event.currentTarget as HTMLElement) + step) % stops.length)!.focus();
  }

  return (
    <dialog ref={dialog} className="search card" aria-label="Search" onClose={onClose}>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          dialog.current!.querySelector("a")?.click();
        }}
      >
        <input
          className="field"
          aria-label="Search for"
          placeholder="A topic, an operator, or a line from your log"
          enterKeyHint="go"
          autoCapitalize="off"
          spellCheck={false}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={moveFocus}
        />
        <button type="button" className="button quiet" onClick={close}>
          Close
        </button>
      </form>
      <ErrorBoundary
        fallback={
          <p className="search-status">Search could not be loaded. Reload the page to try again.</p>
        }
      >
        <Suspense fallback={<p className="search-status">Loading…</p>}>
          <Hits query={query} onFollow={close} onKeyDown={moveFocus} />
        </Suspense>
      </ErrorBoundary>
    </dialog>
  );
}
