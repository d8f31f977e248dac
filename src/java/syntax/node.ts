/** A node of the syntax tree. Its `kind` and `role` are tree-sitter-java's type and field. */
export class Node {
  children: Node[] = [];
  /** Its keywords and punctuation. */
  tokens: string[] = [];

  constructor(
    readonly kind: string,
    readonly role: string | undefined,
    public line: number,
    readonly start: number,
    readonly end: number,
    private readonly source: string,
  ) {}

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  textBetween(start: number, end: number): string {
    return this.source.slice(start, end);
  }

  /** The text of its `name`. */
  get name(): string {
    return this.part("name").text;
  }

  /** The child in a role that the grammar requires. */
  part(role: string): Node {
    return this.optional(role)!;
  }

  optional(role: string): Node | undefined {
    return this.children.find((child) => child.role === role);
  }

  parts(role: string): Node[] {
    return this.children.filter((child) => child.role === role);
  }

  first(kind: string): Node | undefined {
    return this.children.find((child) => child.kind === kind);
  }

  all(kind: string): Node[] {
    return this.children.filter((child) => child.kind === kind);
  }

  hasModifier(keyword: string): boolean {
    return this.first("modifiers")?.tokens.includes(keyword) ?? false;
  }

  get annotations(): Node[] {
    return this.first("modifiers")?.children ?? [];
  }

  /** Visits this and all below it, but for what lies under a node for which `visit` gives false. */
  walk(visit: (node: Node) => boolean | void): void {
    if (visit(this) === false) return;
    for (const child of this.children) child.walk(visit);
  }
}

const TYPE_DECLARATION = /^(class|interface|enum|record|annotation_type)_declaration$/;

export function declaresType(node: Node): boolean {
  return TYPE_DECLARATION.test(node.kind);
}

/** The members of a class, whichever kind of body it has. */
export function membersOf(body: Node): Node[] {
  return body.children.flatMap((child) =>
    child.kind === "enum_body_declarations" ? child.children : child,
  );
}

/** A name without its package: `Map.Entry` for `java.util.Map.Entry`. */
export function withoutPackage(name: string): string {
  return name.replace(/\s/g, "").replace(/^(?:[a-z][\w$]*\.)+/, "");
}

/** An annotation's arguments by their names. */
export function argumentsOf(annotation: Node): Map<string, Node> {
  const written = annotation.optional("arguments")?.children ?? [];
  return new Map(
    written.map((node) =>
      node.kind === "element_value_pair"
        ? [node.part("key").text, node.part("value")]
        : ["value", node],
    ),
  );
}
