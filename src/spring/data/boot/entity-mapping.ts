import { notSimulated } from "../../../jdk/program-errors.ts";
import {
  annotation,
  type Field,
  fieldsOf,
  type Instance,
  isJavaClass,
  type JavaClass,
} from "../../../jdk/reflect/definition.ts";
import type { Application } from "../../boot/application.ts";
import { mistake } from "../../boot/rule.ts";
import { type Mapping, type Row, snakeCase } from "../store/mapping.ts";
import type { Driver } from "../store/pools.ts";
import { tableNamed } from "../store/table.ts";

function nameIn(values: Record<string, unknown> | undefined): string | undefined {
  return (values?.value ?? values?.name ?? values?.collection) as string | undefined;
}

function columnOf(field: Field): string {
  return nameIn(annotation(field, "Column"))?.toLowerCase() ?? snakeCase(field.name);
}

/** How one of the program's classes is stored, as its annotations say. */
export function mappingOf(type: JavaClass, driver: Driver, app: Application): Mapping<Instance> {
  const { definition } = type;
  const fields = fieldsOf(type).filter((field) => !annotation(field, "Transient"));
  const id = fields.find(
    (field) => annotation(field, "Id") || (driver === "mongodb" && field.name === "id"),
  );
  if (!id)
    throw mistake(
      `Required identifier property not found for ${definition.name}. Mark one field @Id.`,
      definition,
    );
  if (id.type.name === "UUID") throw mistake(notSimulated("An id that is a UUID").message, id);
  if (driver !== "mongodb") refuseRelations(fields, app);
  const isPrimitive = /^[a-z]/.test(id.type.name);

  const entityOf = (row: Row): Instance => {
    const values = fields.map(({ name }) => [`$${name}`, copied(row[name])]);
    return Object.assign(new type(), Object.fromEntries(values));
  };
  const rowOf = (entity: Instance): Row => {
    const values = fields.map(({ name }) => [name, copied(entity[`$${name}`])]);
    const isNew = isPrimitive && entity[`$${id.name}`] === 0;
    return Object.fromEntries(isNew ? [...values, [id.name, null]] : values);
  };
  const written = nameIn(annotation(definition, "Table") ?? annotation(definition, "Document"));
  const table = tableNamed(written?.toLowerCase() ?? snakeCase(definition.simpleName));
  table.driver = driver;
  table.fieldFor = (column) => fields.find((field) => columnOf(field) === column)?.name ?? column;
  for (const field of fields) {
    const rules = annotation(field, driver === "mongodb" ? "Indexed" : "Column");
    if (rules?.unique) table.uniqueKeys.push([columnOf(field)]);
    if (rules?.nullable === false) table.requiredColumns.push(columnOf(field));
  }
  app.classes.statics(type);
  return {
    driver,
    rowOf,
    entityOf,
    typeName: definition.simpleName,
    table: table.name,
    fields: fields.map(({ name }) => name),
    idField: id.name,
    hasOwnId: driver === "jpa" && !annotation(id, "GeneratedValue"),
    hasTextId: id.type.name === "String",
    withId(entity, value) {
      const isFixed = definition.kind === "record" || id.modifiers.includes("final");
      return Object.assign(isFixed ? entityOf(rowOf(entity)) : entity, { [`$${id.name}`]: value });
    },
  };
}

/** A list that the program goes on changing must not change the stored row. */
function copied(value: unknown): unknown {
  return (value as object | null)?.constructor === Array ? [...(value as unknown[])] : value;
}

function refuseRelations(fields: Field[], { classes }: Application): void {
  const relation = fields.find(({ type }) =>
    [type, ...(type.args ?? [])].some(({ name }) => {
      const own = classes.all.get(name);
      return isJavaClass(own) && own.definition.kind !== "enum";
    }),
  );
  if (!relation) return;
  const { message } = notSimulated(`A relation between tables, as ${relation.name} is,`);
  throw mistake(`${message} Keep the other row's id instead.`, relation);
}
