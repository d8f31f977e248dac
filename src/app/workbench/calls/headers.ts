const HEADER = /^([\w!#$%&'*+.^`|~-]+)\s*:\s*([ -~]*)$/;

export function formatHeaders(headers: Record<string, string> = {}): string {
  return Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}`)
    .join("\n");
}

/** Reads one `Name: value` a line. A name that repeats gets its values joined, as HTTP allows. */
export function parseHeaders(text: string): { headers: Record<string, string>; badLine?: string } {
  const lines = text.split("\n").map((line) => line.trim());
  const headers = new Map<string, string>();
  for (const line of lines) {
    const [, name, value] = HEADER.exec(line) ?? [];
    if (name) headers.set(name, headers.has(name) ? `${headers.get(name)}, ${value}` : value);
  }
  const badLine = lines.find((line) => line !== "" && !HEADER.test(line));
  return { headers: Object.fromEntries(headers), badLine };
}
