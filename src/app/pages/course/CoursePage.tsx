import { Link } from "wouter";
import { lessons } from "../../../course/outline.ts";
import { links } from "../../links.ts";
import "./CoursePage.css";
import { Practice } from "./Practice.tsx";

export const page = () => <CoursePage />;

function CoursePage() {
  return (
    <div className="page course stack">
      <title>The course · Fluxlab</title>
      <h1>The course</h1>
      <p className="muted">
        For developers who know Java and a little Spring. A lesson takes about ten minutes. Your
        code and progress are saved in this browser.
      </p>
      {lessons.map((lesson) => (
        <section key={lesson.id} className="course-lesson stack">
          <p className="eyebrow">
            {lesson.part} · Lesson {lesson.number}
          </p>
          <h2>
            <Link to={links.lesson(lesson.id)}>{lesson.title}</Link>
          </h2>
          <p>{lesson.summary}</p>
          <Practice lesson={lesson} />
        </section>
      ))}
    </div>
  );
}
