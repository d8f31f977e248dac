import { type Node, withoutPackage } from "../syntax/node.ts";
import type { ClassModel, Field } from "./class-model.ts";
import { arrayOf, named, type StaticType, UNKNOWN } from "./types.ts";
import type { Unit } from "./unit.ts";

export interface Local {
  /** Its name in JavaScript, which no other variable has. */
  code: string;
  type: StaticType;
}

export type Bindings = [name: string, local: Local][];

/** The function whose body is being translated. */
export interface Frame {
  /** Whether it is a generator, which can wait for a blocking call. */
  canWait: boolean;
  returns: StaticType;
  /** Collects what it returns. */
  results: { code: string; type: StaticType }[];
}

export function frame(canWait: boolean, returns = UNKNOWN): Frame {
  return { canWait, returns, results: [] };
}

/** What the names mean at one place in a program. */
export class Scope {
  /** The innermost class. */
  owner!: ClassModel;
  /** Whether the innermost class has no instance here. */
  isStatic = true;
  frame = frame(false);
  /** The switch expression that `yield` leaves. */
  switchFrame?: Frame;
  /** The JavaScript variables that the current statement needs declared ahead of it. */
  temporaries: string[] = [];
  readonly classes = new Map<string, ClassModel>();
  readonly #locals = new Map<string, Local>();
  #isClassBody = false;

  constructor(
    readonly unit: Unit,
    private readonly parent?: Scope,
    private readonly typeVariables: string[] = [],
  ) {
    if (!parent) return;
    this.owner = parent.owner;
    this.isStatic = parent.isStatic;
    this.frame = parent.frame;
    this.switchFrame = parent.switchFrame;
    this.temporaries = parent.temporaries;
  }

  enterBlock(typeVariables?: string[]): Scope {
    return new Scope(this.unit, this, typeVariables);
  }

  enterFunction(inner: Frame): Scope {
    return Object.assign(this.enterBlock(), { frame: inner, temporaries: [] });
  }

  enterClass(owner: ClassModel): Scope {
    const scope = Object.assign(this.enterBlock(owner.typeParameters), { owner });
    scope.#isClassBody = true;
    return scope;
  }

  declare(name: string, type: StaticType): string {
    const code = this.unit.freshName(name);
    this.#locals.set(name, { code, type });
    return code;
  }

  /** The variables that are declared in this very scope. */
  get bindings(): Bindings {
    return [...this.#locals];
  }

  /** Brings a test's pattern variables into this scope. */
  adopt(bindings: Bindings = []): this {
    for (const [name, local] of bindings) this.#locals.set(name, local);
    return this;
  }

  /** A variable for use inside an expression. With a `name`, the program can see it. */
  temporary(name?: string, type = UNKNOWN): string {
    const code = name ? this.declare(name, type) : this.unit.freshName("temporary");
    this.temporaries.push(code);
    return code;
  }

  /** A local, or a field with the class around this place through which it is reached. */
  findVariable(name: string): Local | { field: Field; through: ClassModel } | undefined {
    const field = this.#isClassBody ? this.owner.findField(name) : undefined;
    if (field) return { field, through: this.owner };
    return this.#locals.get(name) ?? this.parent?.findVariable(name);
  }

  /** The classes around this place, innermost first. */
  get owners(): ClassModel[] {
    return this.owner ? [this.owner, ...this.owner.around.owners] : [];
  }

  findClass(path: string): ClassModel | undefined {
    const [first, ...rest] = path.split(".");
    const inner = (model: ClassModel | undefined, name: string) => model?.findClass(name);
    return rest.reduce(inner, this.#findClass(first));
  }

  /** The type of a variable, whose brackets may stand after its name. */
  declaredType(declaration: Node, declarator = declaration): StaticType {
    return arrayOf(this.typeOf(declaration.part("type")), dimensionsOf(declarator));
  }

  typeOf(node: Node): StaticType {
    switch (node.kind) {
      case "array_type":
        return arrayOf(this.typeOf(node.part("element")), dimensionsOf(node));
      case "generic_type": {
        const args = node.children[1].children.map((argument) => this.typeOf(argument));
        return { ...this.typeOf(node.children[0]), args };
      }
      case "annotated_type":
        return this.typeOf(node.children.at(-1)!);
      case "wildcard":
        return node.tokens.includes("extends") ? this.typeOf(node.children.at(-1)!) : UNKNOWN;
      default:
        return this.typeNamed(withoutPackage(node.text));
    }
  }

  typeNamed(name: string): StaticType {
    if (name === "var" || name === "val") return UNKNOWN;
    if (this.#hasTypeVariable(name)) return { ...named(name), isVariable: true };
    const [first, ...rest] = name.split(".");
    const path = [this.unit.imports.pathOf(first) ?? first, ...rest].join(".");
    return (this.findClass(name) ?? this.findClass(path))?.type ?? named(path);
  }

  #findClass(name: string): ClassModel | undefined {
    const member = this.#isClassBody ? this.owner.findClass(name) : undefined;
    return member ?? this.classes.get(name) ?? (this.parent && this.parent.#findClass(name));
  }

  #hasTypeVariable(name: string): boolean {
    if (this.typeVariables.includes(name)) return true;
    return this.parent !== undefined && this.parent.#hasTypeVariable(name);
  }
}

export function dimensionsOf(node: Node): number {
  return node.first("dimensions")?.tokens.filter((token) => token === "[").length ?? 0;
}
