import { Link } from "wouter";
import { lessons, type LessonEntry } from "../../../course/outline.ts";
import { links } from "../../links.ts";
import "./Neighbours.css";

export function Neighbours({ lesson }: { lesson: LessonEntry }) {
  const previous = lessons.find(({ number }) => number === lesson.number - 1);
  const next = lessons.find(({ number }) => number === lesson.number + 1);
  return (
    <nav className="neighbours" aria-label="Other lessons">
      {previous && (
        <Link className="card" rel="prev" to={links.lesson(previous.id)}>
          <span className="eyebrow">Previous lesson</span> {previous.title}
        </Link>
      )}
      <Link className="card" rel="next" to={next ? links.lesson(next.id) : links.exam}>
        <span className="eyebrow">{next ? "Next lesson" : "Next"}</span>{" "}
        {next?.title ?? "The mock exam"}
      </Link>
    </nav>
  );
}
