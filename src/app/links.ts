/** The addresses of the app's pages. */
export const links = {
  course: "/course",
  playground: (place?: string) => (place ? `/playground/${place}` : "/playground"),
  lesson: (id: string, heading?: string) =>
    heading ? `/lessons/${id}/${anchorOf(heading)}` : `/lessons/${id}`,
  quiz: (lesson: string) => `/lessons/${lesson}/quiz`,
  shared: (packed: string) => `/shared/${packed}`,
  saved: "/saved",
  problems: "/problems",
  exam: "/exam",
  missed: (lesson?: string) => (lesson ? `/missed/${lesson}` : "/missed"),
  cheatSheet: (heading?: string) =>
    heading ? `/cheat-sheet/${anchorOf(heading)}` : "/cheat-sheet",
  reference: (...names: string[]) => ["/reference", ...names].join("/"),
  problem: (id: string) => `/problems/${id}`,
};

export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replaceAll(/[^a-z0-9]+/g, "-")
    .replaceAll(/^-|-$/g, "");
}
