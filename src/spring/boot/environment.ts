import { parse as parseProperties } from "dot-properties";
import { parseAllDocuments } from "yaml";
import { notSimulated, UsageError } from "../../jdk/program-errors.ts";

/** A key with nothing after its colon, or a document's start: neither is seen in `.properties`. */
const ONLY_YAML = /^(---|[\w."-]+:\s*(#.*)?$|[\w.-]+: +[[{"'])/m;
const ON_PROFILE = "spring.config.activate.on-profile";
const PLACEHOLDER = /\$\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}/g;

export function isYaml(text: string): boolean {
  return ONLY_YAML.test(text);
}

/** Spring's relaxed binding: `baseUrl`, `base-url` and `base_url` are one key. */
export function relaxed(key: string): string {
  return key.toLowerCase().replace(/[-_]/g, "");
}

/** The application's properties. */
export class Environment {
  readonly #written: Map<string, string>;
  readonly #values: Map<string, string>;

  constructor(text: string) {
    this.#written = new Map(
      isYaml(text)
        ? yamlEntries(text)
        : (Object.entries(parseProperties(text)) as [string, string][]),
    );
    this.#values = new Map([...this.#written].map(([key, value]) => [relaxed(key), value]));
  }

  /** Takes command-line arguments such as `--server.port=8081`, which win over the file. */
  addArguments(args: string[]): void {
    for (const [, key, value] of args.flatMap((arg) => [...arg.matchAll(/^--([^=]+)=(.*)$/g)])) {
      this.#written.set(key, value);
      this.#values.set(relaxed(key), value);
    }
  }

  /** The keys as they are written. */
  keys(): string[] {
    return [...this.#written.keys()];
  }

  /** The rest of each key that lies under this one. */
  keysUnder(prefix: string): string[] {
    const depth = prefix.split(".").length;
    const under = this.keys().filter((key) => relaxed(key).startsWith(`${relaxed(prefix)}.`));
    return under.map((key) => key.split(".").slice(depth).join("."));
  }

  containsProperty(key: string): boolean {
    return this.#values.has(relaxed(key));
  }

  getProperty(key: string, fallback: string | null = null): string | null {
    if (typeof fallback !== "string" && fallback !== null)
      throw notSimulated("Environment.getProperty() with a type");
    return this.containsProperty(key) ? this.resolvePlaceholders(`\${${key}}`) : fallback;
  }

  /** Fills in each `${name}` and `${name:default}`. */
  resolvePlaceholders(text: string, visiting: string[] = []): string {
    return text.replace(PLACEHOLDER, (_, content: string) => {
      const [key, fallback] = content.split(/:(.*)/s);
      if (visiting.includes(key)) throw new UsageError(`Circular placeholder reference '${key}'`);
      const value = this.#values.get(relaxed(key)) ?? fallback;
      if (value === undefined)
        throw new UsageError(`Could not resolve placeholder '${key}' in value "${text}"`);
      return this.resolvePlaceholders(value, [...visiting, key]);
    });
  }
}

function yamlEntries(text: string): [string, string][] {
  const documents = parseAllDocuments(text, { schema: "failsafe" });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error)
    throw new UsageError(`The properties are not valid YAML: ${error.message.split(":\n")[0]}.`);
  const parts = documents.map((document) => new Map(flattened(document.toJS() || {}, "")));
  const always = parts.filter((part) => !part.has(ON_PROFILE));
  const active = (
    new Map(always.flatMap((part) => [...part])).get("spring.profiles.active") ?? "default"
  ).split(/, */);
  const applies = (condition: string | undefined): boolean => {
    if (/[!&|$]/.test(`${condition}${active}`))
      throw notSimulated("An expression or a placeholder for a profile");
    return condition?.split(/, */).some((profile) => active.includes(profile)) ?? true;
  };
  return parts.flatMap((part) =>
    !part.has(ON_PROFILE) || applies(part.get(ON_PROFILE)) ? [...part] : [],
  );
}

function flattened(value: unknown, key: string): [string, string][] {
  if (Array.isArray(value)) return value.flatMap((item, i) => flattened(item, `${key}[${i}]`));
  if (typeof value !== "object" || value === null) return [[key, String(value ?? "")]];
  return Object.entries(value).flatMap(([name, item]) =>
    flattened(item, key ? `${key}.${name}` : name),
  );
}
