/** The addresses of the app's pages. */
export const links = {
  course: "/course",
  playground: (place?: string) => (place ? `/playground/${place}` : "/playground"),
  lesson: (id: string, heading?: string) =>
    heading ? `/lessons/${id}/${anchorOf(heading)}` : `/lessons/${id}`,
  quiz: (lesson: string) => `/lessons/${lesson}/quiz`,
  shared: (packed: string) => `/shared/${packed}`,
  saved: "/saved",
  problem: (id: string) => `/problems/${id}`,
};

export function anchorOf(heading: string): string {
  return heading.toLowerCase().replaceAll(/[^a-z0-9]+/g, "-");
}
