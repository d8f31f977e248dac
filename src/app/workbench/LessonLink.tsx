import { Link } from "wouter";
import { lessons } from "../../course/outline.ts";
import { links } from "../links.ts";

/** Links to the last lesson that explains a rule of the coach, which goes into most depth. */
export default function LessonLink({ rule }: { rule: string }) {
  const lesson = lessons.findLast((entry) => rule in entry.explains);
  if (!lesson) return null;
  const heading = lesson.explains[rule];
  return (
    <Link to={links.lesson(lesson.id, heading)}>
      Lesson {lesson.number}: {heading}
    </Link>
  );
}
