import { outsideSubset, Refusal } from "../refusal.ts";
import { declaresType, membersOf, type Node } from "../syntax/node.ts";
import type { Scope } from "./scope.ts";
import { arrayOf, type StaticType, VOID } from "./types.ts";

export type ClassKind = "class" | "interface" | "enum" | "record";

export interface Variable {
  name: string;
  type: StaticType;
  /** Carries its modifiers and annotations. */
  node: Node;
}

export interface Field extends Variable {
  owner: ClassModel;
  isStatic: boolean;
  initialiser?: Node;
}

export interface Method {
  name: string;
  node: Node;
  owner: ClassModel;
  isStatic: boolean;
  isVarargs: boolean;
  parameters: Variable[];
  returns: StaticType;
  /** Holds its type variables. */
  scope: Scope;
}

/** Where a class is declared. `loose` is the class that holds a program's loose methods. */
export type Placement = "top" | "member" | "local" | "anonymous" | "loose";

/** One of the program's classes. Its members are read on first use, when all classes are known. */
export class ClassModel {
  readonly id: number;
  readonly kind: ClassKind;
  readonly simpleName: string;
  readonly binaryName: string;
  readonly members: Node[];
  readonly typeParameters: string[];
  readonly nested: ClassModel[];
  /** The scope of its body. */
  readonly scope: Scope;
  readonly type: StaticType;
  #supertypes?: StaticType[];
  #fields?: Field[];
  #methods?: Method[];

  constructor(
    readonly node: Node,
    readonly around: Scope,
    readonly placement: Placement,
    supertypes?: StaticType[],
  ) {
    if (node.kind === "annotation_type_declaration") {
      throw outsideSubset(`Declaring an annotation, such as @${node.name},`, node);
    }
    const isDeclared = declaresType(node);
    this.id = around.unit.classes.push(this);
    this.kind = isDeclared ? (node.kind.split("_")[0] as ClassKind) : "class";
    this.simpleName = isDeclared ? node.name : "";
    this.binaryName = this.#nameIt();
    this.type = { name: this.binaryName, args: [], model: this };
    this.#supertypes = supertypes;
    this.typeParameters = typeParametersOf(node);
    this.scope = around.enterClass(this);
    this.members = membersOf(isDeclared ? node.part("body") : node);
    if (placement === "loose") this.members = node.all("method_declaration");
    this.nested = this.members
      .filter(declaresType)
      .map((member) => new ClassModel(member, this.scope, "member"));
  }

  /** Whether each instance belongs to an instance of the class around it. */
  get isInner(): boolean {
    if (this.placement !== "member" || this.kind !== "class") return false;
    return !this.node.hasModifier("static") && this.around.owner.kind !== "interface";
  }

  get supertypes(): StaticType[] {
    if (this.#supertypes) return this.#supertypes;
    // A name in the clause is looked up among inherited members too, which asks for this.
    this.#supertypes = [];
    const clauses = ["superclass", "super_interfaces", "extends_interfaces"];
    const written = clauses.flatMap((clause) => this.node.first(clause)?.children ?? []);
    const types = written.flatMap((node) => (node.kind === "type_list" ? node.children : node));
    const supertypes = types.map((node) => this.scope.typeOf(node));
    if (supertypes.some(({ model }) => model?.lineage.includes(this))) {
      throw new Refusal(`Cyclic inheritance involving ${this.simpleName}.`, this.node.line);
    }
    return (this.#supertypes = supertypes);
  }

  /** This class, then those of the program that it inherits from. */
  get lineage(): ClassModel[] {
    return [this, ...this.supertypes.flatMap(({ model }) => model?.lineage ?? [])];
  }

  /** Whether it may inherit members that only the runtime knows. */
  get extendsLibrary(): boolean {
    return this.lineage.some(({ supertypes }) => supertypes.some(({ model }) => !model));
  }

  get components(): Variable[] {
    return this.kind === "record" ? parametersOf(this.node.part("parameters"), this.scope) : [];
  }

  get fields(): Field[] {
    return (this.#fields ??= [
      ...this.components.map((component) => ({ ...component, owner: this, isStatic: false })),
      ...this.members.flatMap((member) => this.#fieldsIn(member)),
    ]);
  }

  get methods(): Method[] {
    return (this.#methods ??= this.#callables("method_declaration"));
  }

  get constructors(): Method[] {
    return this.#callables("constructor_declaration");
  }

  findField(name: string): Field | undefined {
    return this.lineage.flatMap(({ fields }) => fields).find((field) => field.name === name);
  }

  findMethods(name: string): Method[] {
    return this.lineage.flatMap(({ methods }) => methods).filter((method) => method.name === name);
  }

  findClass(name: string): ClassModel | undefined {
    const isIt = (model: ClassModel): boolean => model.simpleName === name;
    return this.nested.find(isIt) ?? this.lineage.flatMap(({ nested }) => nested).find(isIt);
  }

  #nameIt(): string {
    const { around, placement, simpleName } = this;
    if (placement === "loose") return "REPL";
    if (placement === "top") return around.unit.imports.packageAt(this.node) + simpleName;
    const prefix = `${around.owner.binaryName}$`;
    if (placement === "member") return prefix + simpleName;
    const taken = new Set(around.unit.classes.map(({ binaryName }) => binaryName));
    let number = 1;
    while (taken.has(`${prefix}${number}${simpleName}`)) number++;
    return `${prefix}${number}${simpleName}`;
  }

  #fieldsIn(node: Node): Field[] {
    if (node.kind === "enum_constant") {
      return [{ name: node.name, type: this.type, node, owner: this, isStatic: true }];
    }
    if (node.kind !== "field_declaration" && node.kind !== "constant_declaration") return [];
    return node.parts("declarator").map((declarator) => ({
      name: declarator.name,
      type: this.scope.declaredType(node, declarator),
      node,
      owner: this,
      isStatic: node.hasModifier("static") || this.kind === "interface",
      initialiser: declarator.optional("value"),
    }));
  }

  #callables(kind: string): Method[] {
    const nodes = this.members.filter((member) => member.kind === kind);
    return nodes.map((node) => {
      const scope = this.scope.enterBlock(typeParametersOf(node));
      return {
        name: node.name,
        node,
        owner: this,
        isStatic: node.hasModifier("static") || this.placement === "loose",
        isVarargs: node.part("parameters").first("spread_parameter") !== undefined,
        parameters: parametersOf(node.part("parameters"), scope),
        returns: node.optional("type") ? scope.typeOf(node.part("type")) : VOID,
        scope,
      };
    });
  }
}

export function parametersOf(list: Node, scope: Scope): Variable[] {
  return list.children.map((node) => {
    if (node.kind === "receiver_parameter") throw outsideSubset("A parameter named this", node);
    if (node.kind !== "spread_parameter") {
      return { name: node.name, type: scope.declaredType(node), node };
    }
    const element = node.children.find((child) => child.kind !== "modifiers")!;
    const { name } = node.first("variable_declarator")!;
    return { name, type: arrayOf(scope.typeOf(element)), node };
  });
}

export function takes(method: Method, count: number): boolean {
  const { length } = method.parameters;
  return method.isVarargs ? count >= length - 1 : count === length;
}

function typeParametersOf(node: Node): string[] {
  const parameters = node.optional("type_parameters")?.children ?? [];
  return parameters.map((parameter) => parameter.first("type_identifier")!.text);
}
