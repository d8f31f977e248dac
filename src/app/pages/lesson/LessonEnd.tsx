import type { LessonEntry } from "../../../course/outline.ts";
import { Neighbours } from "../course/Neighbours.tsx";
import { Practice } from "../course/Practice.tsx";

/** What follows a lesson's text. It needs the course's outline, so it is loaded late. */
export default function LessonEnd({ lesson }: { lesson: LessonEntry }) {
  return (
    <>
      <Practice lesson={lesson} />
      <Neighbours lesson={lesson} />
    </>
  );
}
