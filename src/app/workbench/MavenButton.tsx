export function MavenButton(_: { draft: unknown }) {
  return null;
}
