import type { Lesson, LessonAbout } from "./schema.ts";

// The query makes a copy, so that the outline stays one download and a lesson can do without it.
const abouts = import.meta.glob<LessonAbout>("./lessons/*/about.ts", {
  query: "?alone",
  import: "about",
});
const bodies = import.meta.glob<Lesson>("./lessons/*/lesson.ts", { import: "lesson" });

/** A lesson's folder is `NN-id`. The number stays out of the id, so links survive reordering. */
export const lessonLoaders = Object.keys(abouts).map((path, index) => {
  const folder = path.split("/")[2];
  return {
    folder,
    id: folder.replace(/^\d+-/, ""),
    number: index + 1,
    loadAbout: abouts[path],
    load: bodies[`./lessons/${folder}/lesson.ts`],
  };
});
