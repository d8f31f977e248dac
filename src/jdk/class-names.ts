/** A class's Java name, with its package. An inherited `className` does not count. */
export function fullNameOf(type: object): string {
  const { name, className } = type as { name: string; className: string };
  return Object.hasOwn(type, "className") ? className : name;
}

export function simpleNameOf(type: object): string {
  return fullNameOf(type).replace(/^.*[.$]/, "");
}
