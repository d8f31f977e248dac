import { outsideSubset } from "../refusal.ts";
import { argumentsOf, declaresType, membersOf, type Node, withoutPackage } from "../syntax/node.ts";
import type { JavaParser } from "../syntax/parser.ts";
import * as write from "./members.ts";

/** Lombok's annotations, each with the attributes that are simulated. */
const ATTRIBUTES: Record<string, string[]> = {
  Data: [],
  Value: [],
  Getter: ["value"],
  Setter: ["value"],
  With: [],
  ToString: ["callSuper", "exclude", "of"],
  EqualsAndHashCode: ["callSuper", "exclude", "of"],
  "ToString.Exclude": [],
  "EqualsAndHashCode.Exclude": [],
  NoArgsConstructor: ["access", "force"],
  AllArgsConstructor: ["access", "staticName"],
  RequiredArgsConstructor: ["access", "staticName"],
  Builder: ["toBuilder"],
  "Builder.Default": [],
  Slf4j: [],
  Log4j2: [],
  SneakyThrows: ["value"],
  NonNull: [],
};

type Marks = Map<string, Map<string, Node>>;

interface Field extends write.LombokField {
  marks: Marks;
  isStatic: boolean;
}

/** Replaces Lombok's annotations in the tree with the members that Lombok would write. */
export function expandLombok(tree: Node, parser: JavaParser): void {
  // Spring and JSpecify have a @NonNull too, which checks nothing.
  const checksNulls = !/import\s+org\.[\w.]*\.NonNull/.test(tree.text);
  const parseAt = (line: number, members: string[]): Node[] => {
    const body = parser.parse(`class Generated { ${members.join("\n")} }`).children[0].part("body");
    body.walk((node) => void (node.line = line));
    return body.children;
  };
  const expand = (node: Node, path: string): void => {
    const title = declaresType(node) ? path + node.name : path;
    const members = declaresType(node) ? generated(node, title, checksNulls) : [];
    if (node.kind === "method_declaration" || node.kind === "constructor_declaration") {
      const checks = guardedParameters(node, checksNulls).map(write.nullCheck);
      const body = node.optional("body")?.children;
      const start = body?.[0]?.kind === "explicit_constructor_invocation" ? 1 : 0;
      if (checks.length > 0)
        body?.splice(start, 0, ...parseAt(node.line, [`{${checks.join("")}}`]));
    }
    for (const child of node.children) expand(child, title === path ? path : `${title}.`);
    if (members.length > 0) addMembers(node, parseAt(node.line, members));
  };
  if (tree.text.includes("@")) expand(tree, "");
}

/** Removes Lombok's annotations from a declaration, and gives them with their attributes. */
function takeMarks(node: Node, only = Object.keys(ATTRIBUTES)): Marks {
  const marks: Marks = new Map();
  const modifiers = node.first("modifiers");
  for (const annotation of node.annotations) {
    const name = withoutPackage(annotation.name);
    // On anything but a class, @Value is Spring's.
    if (!only.includes(name) || (name === "Value" && !declaresType(node))) continue;
    const attributes = argumentsOf(annotation);
    const unknown = [...attributes.keys()].find((key) => !ATTRIBUTES[name].includes(key));
    if (unknown) throw outsideSubset(`@${name}(${unknown})`, annotation);
    marks.set(name, attributes);
    modifiers!.children = modifiers!.children.filter((child) => child !== annotation);
  }
  return marks;
}

function guardedParameters(method: Node, checksNulls: boolean): string[] {
  takeMarks(method, ["SneakyThrows", "NonNull"]);
  const marked = method
    .part("parameters")
    .children.filter((node) => takeMarks(node, ["NonNull"]).size > 0);
  return checksNulls ? marked.map(({ name }) => name) : [];
}

function fieldsOf(type: Node, isImmutable: boolean, checksNulls: boolean): Field[] {
  const components = type.optional("parameters")?.children ?? [];
  const declared = membersOf(type.part("body")).filter(({ kind }) => kind === "field_declaration");
  return [...components, ...declared].flatMap((node) => {
    const marks = takeMarks(node);
    if (isImmutable) node.first("modifiers")?.tokens.push("final");
    return (node.optional("name") ? [node] : node.parts("declarator")).map((declarator) => ({
      name: declarator.name,
      type: node.optional("type")?.text ?? "Object[]",
      isFinal: isImmutable || node.hasModifier("final"),
      isStatic: node.hasModifier("static"),
      isChecked: checksNulls && marks.has("NonNull"),
      initialiser: declarator.optional("value")?.text,
      marks,
    }));
  });
}

function accessOf(level: Node | undefined): string | undefined {
  const name = level?.text.split(".").at(-1)!.toLowerCase() ?? "public";
  if (name === "none") return undefined;
  return name === "package" ? "" : name;
}

function generated(type: Node, title: string, checksNulls: boolean): string[] {
  const marks = takeMarks(type);
  const all = fieldsOf(type, marks.has("Value"), checksNulls);
  const fields = all.filter((field) => !field.isStatic);
  const defaults = new Map(
    fields.flatMap((field) =>
      field.marks.has("Builder.Default") ? [[field.name, field.initialiser!]] : [],
    ),
  );
  for (const field of fields) if (defaults.has(field.name)) field.initialiser = undefined;
  const owner = {
    name: type.name,
    typeParameters: type.optional("type_parameters")?.text ?? "",
    isRecord: type.kind === "record_declaration",
    fields,
  };
  const isData = marks.has("Data") || marks.has("Value");
  const members = all.flatMap((field) => accessors(owner, field, marks, isData));

  const chosen = (name: string): Field[] => {
    const lists = (key: string, field: Field) =>
      marks.get(name)?.get(key)?.text.includes(`"${field.name}"`);
    return fields.filter(
      (field) =>
        lists("of", field) ?? !(lists("exclude", field) || field.marks.has(`${name}.Exclude`)),
    );
  };
  const isOn = (name: string, key: string): boolean => marks.get(name)?.get(key)?.text === "true";
  if (isData || marks.has("ToString"))
    members.push(write.toStringFor(title, chosen("ToString"), isOn("ToString", "callSuper")));
  if (isData || marks.has("EqualsAndHashCode")) {
    members.push(
      ...write.equalityFor(
        owner,
        chosen("EqualsAndHashCode"),
        isOn("EqualsAndHashCode", "callSuper"),
      ),
    );
  }
  if (marks.has("Builder"))
    members.push(
      ...write.builderFor(owner, write.settable(owner), defaults, isOn("Builder", "toBuilder")),
    );
  for (const node of type.part("body").all("constructor_declaration")) {
    if (takeMarks(node, ["Builder"]).size === 0) continue;
    const parameters = node
      .part("parameters")
      .children.map((parameter) => ({ name: parameter.name, type: parameter.part("type").text }));
    members.push(...write.builderFor(owner, parameters, new Map(), false));
  }
  if (marks.has("Slf4j") || marks.has("Log4j2")) {
    members.push(
      `private static final org.slf4j.Logger log = org.slf4j.LoggerFactory.getLogger("${type.name}");`,
    );
  }
  return [...members, ...constructors(type, owner, marks)];
}

function accessors(
  owner: write.LombokClass,
  field: Field,
  marks: Marks,
  isData: boolean,
): string[] {
  const modifiersFor = (name: string, isImplied: boolean): string | undefined => {
    const mark = field.marks.get(name) ?? (field.isStatic ? undefined : marks.get(name));
    if (!mark && (field.isStatic || !isImplied)) return undefined;
    const access = accessOf(mark?.get("value"));
    return access === undefined ? undefined : `${access} ${field.isStatic ? "static" : ""}`;
  };
  const reads = modifiersFor("Getter", isData);
  const writes = field.isFinal ? undefined : modifiersFor("Setter", isData);
  return [
    ...(reads ? [write.getter(field, reads)] : []),
    ...(writes ? [write.setter(field, writes)] : []),
    ...(modifiersFor("With", false) ? [write.wither(owner, field)] : []),
  ];
}

function constructors(type: Node, owner: write.LombokClass, marks: Marks): string[] {
  const all = write.settable(owner);
  const required = all.filter((field) => field.isFinal || (field.isChecked && !field.initialiser));
  const kinds = {
    NoArgsConstructor: [],
    RequiredArgsConstructor: required,
    AllArgsConstructor: all,
  };
  const asked = Object.entries(kinds).flatMap(([name, fields]) => {
    const mark = marks.get(name);
    if (!mark) return [];
    const factory = mark.get("staticName")?.text.slice(1, -1);
    const made = write.constructorFor(
      owner,
      fields,
      factory ? "private" : (accessOf(mark.get("access")) ?? ""),
    );
    return factory ? [made, write.factoryFor(owner, fields, factory)] : made;
  });
  const declaresOne = membersOf(type.part("body")).some(
    ({ kind }) => kind === "constructor_declaration",
  );
  if (asked.length > 0 || declaresOne || owner.isRecord) return asked;
  if (marks.has("Builder")) return [write.constructorFor(owner, all, "")];
  if (marks.has("Value")) return [write.constructorFor(owner, all, "public")];
  return marks.has("Data") ? [write.constructorFor(owner, required, "public")] : [];
}

/** Lombok leaves out a method that the class has already. A logger goes ahead of all that may use it. */
function addMembers(type: Node, members: Node[]): void {
  const body = type.part("body");
  const keyOf = (node: Node): string | undefined =>
    node.kind === "method_declaration"
      ? `${node.name}/${node.part("parameters").children.length}`
      : undefined;
  const taken = new Set(membersOf(body).flatMap((node) => keyOf(node) ?? []));
  const added = members.filter((member) => !taken.has(keyOf(member)!));
  const place = body.children.findLastIndex(({ kind }) => kind === "enum_constant") + 1;
  body.children.splice(place, 0, ...added);
}
