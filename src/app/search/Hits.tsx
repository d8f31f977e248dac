import { useMemo, type KeyboardEvent } from "react";
import { Link } from "wouter";
import { search } from "./search.ts";

interface Props {
  query: string;
  onFollow: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export default function Hits({ query, onFollow, onKeyDown }: Props) {
  const hits = useMemo(() => search(query), [query]);
  return (
    <>
      <output className={hits.length > 0 ? "visually-hidden" : "search-status"}>
        {statusOf(query, hits.length)}
      </output>
      <ul className="bare-list">
        {hits.map(({ id, title, within, excerpt }) => (
          <li key={id}>
            <Link to={id} onClick={onFollow} onKeyDown={onKeyDown}>
              <strong>{title}</strong> <small className="muted">{within}</small>{" "}
              <span className="muted">{excerpt}</span>
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

function statusOf(query: string, count: number): string {
  if (count > 0) return `Found: ${count}`;
  return query.trim()
    ? "Nothing was found. Try fewer or other words."
    : "Search the lessons, problems, cheat sheet and reference. You can paste a whole stack trace: it stays in this browser.";
}
