import { type Node, withoutPackage } from "../syntax/node.ts";

/** The `package` and `import` lines of all the files in a buffer. Types go by their simple names. */
export class Imports {
  /** The types whose static members are all imported. */
  readonly wildcards: string[] = [];
  readonly #paths = new Map<string, string>();
  readonly #packages: Node[];

  constructor(program: Node) {
    this.#packages = program.all("package_declaration");
    for (const line of program.all("import_declaration")) {
      const path = withoutPackage(line.children[0].text);
      if (!line.first("asterisk")) this.#paths.set(path.split(".").at(-1)!, path);
      else if (line.tokens.includes("static")) this.wildcards.push(path);
    }
    // A test's static imports may be left out, as all other imports may.
    if (/@Test\b|\bassertThat\w*\(/.test(program.text))
      this.wildcards.push("Assertions", "Mockito");
  }

  /** What a name was imported as, without the package: `Collectors.toList`, `Map.Entry`. */
  pathOf(name: string): string | undefined {
    return this.#paths.get(name);
  }

  /** The package in force at a node, with its dot. */
  packageAt(node: Node): string {
    const declaration = this.#packages.findLast(({ start }) => start < node.start);
    return declaration ? `${declaration.children.at(-1)!.text}.` : "";
  }
}
