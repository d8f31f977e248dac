import { useEffect } from "react";
import type { LessonEntry } from "../../../course/outline.ts";
import { noteVisit } from "../../last-visit.ts";
import { links } from "../../links.ts";

/** Keeps "Continue" pointed at the section that is being read. */
export function useReadingPlace({ id, title }: LessonEntry): void {
  useEffect(() => {
    const headings = [...document.querySelectorAll(".lesson .article > h2")];
    const notePlace = () => {
      // It also reports when the page is taken down.
      if (!headings[0].isConnected) return;
      const isPassed = (heading: Element) => heading.getBoundingClientRect().top < innerHeight / 3;
      noteVisit(links.lesson(id, headings.findLast(isPassed)?.id), title);
    };
    // It reports at the start, and whenever a heading enters or leaves the window's top third.
    const observer = new IntersectionObserver(notePlace, { rootMargin: "100000px 0px -67% 0px" });
    for (const heading of headings) observer.observe(heading);
    return () => observer.disconnect();
  }, [id, title]);
}
