/** Shortens a text that would take long to lay out, and says by how much. */
export function clip(text: string, longest = 2000): string {
  if (text.length <= longest) return text;
  const hidden = (text.length - longest).toLocaleString("en");
  return `${text.slice(0, longest)}… (${hidden} more characters)`;
}
