import { useEffect, useState } from "react";
import { SearchDialog } from "./SearchDialog.tsx";

export function SearchButton() {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (event.key.toLowerCase() !== "k" || !(event.ctrlKey || event.metaKey)) return;
      if (event.shiftKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      setOpen(true);
    };
    // Captured, because Monaco has its own use for these keys.
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  }, []);

  return (
    <>
      <button
        className="button quiet"
        aria-label="Search"
        title="Search (Ctrl+K, or ⌘+K)"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <svg
          width={18}
          height={18}
          viewBox="0 0 18 18"
          fill="none"
          stroke="currentColor"
          aria-hidden
        >
          <circle cx={7.5} cy={7.5} r={5.5} strokeWidth={1.5} />
          <path d="M11.5 11.5l5 5" strokeWidth={1.5} />
        </svg>
        <span className="wide-only">Search</span>
      </button>
      {isOpen && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}
