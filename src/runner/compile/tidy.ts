/** Text without a byte order mark, and with one kind of line break. */
export function tidy(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
