/**
 * A value as Java's `String.valueOf` prints it. Arrays are lists; plain objects print as JSON.
 * Past `longest` characters it is cut short, at a cost that does not grow with the collection.
 */
export function stringOf(value: unknown, longest = Infinity, plain: Plain = String): string {
  const text = describe(value, longest, plain);
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** Prints what is no object. */
type Plain = (value: unknown) => string;

function describe(value: unknown, longest: number, plain: Plain): string {
  if (value === null || value === undefined) return "null";
  if (typeof value !== "object") return plain(value);
  if (describesItself(value)) return value.toString();
  const inner = (item: unknown): string =>
    item === value ? "(this)" : describe(item, longest, plain);
  if (Array.isArray(value) || value instanceof Set) return `[${list(value, inner, longest)}]`;
  if (value instanceof Map) {
    return `{${list(value, ([key, item]) => `${inner(key)}=${inner(item)}`, longest)}}`;
  }
  return JSON.stringify(value);
}

function describesItself({ toString }: object): boolean {
  if (typeof toString !== "function") return false;
  return toString !== Object.prototype.toString && toString !== Array.prototype.toString;
}

function list<T>(items: Iterable<T>, textOf: (item: T) => string, longest: number): string {
  const texts: string[] = [];
  let length = 0;
  for (const item of items) {
    if (length > longest) break;
    const text = textOf(item);
    texts.push(text);
    length += text.length + ", ".length;
  }
  return texts.join(", ");
}
