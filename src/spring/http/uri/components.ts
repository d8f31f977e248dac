import { IllegalArgumentException } from "../../../jdk/exceptions.ts";
import { stringOf } from "../../../jdk/format.ts";
import { entriesOf, isMapLike } from "../multi-value-map.ts";
import { encode, INNER_SLASH, type UriPart } from "./encoding.ts";
import { joinUri, URI, type UriParts } from "./uri.ts";

/** A URI or a template, taken apart. A parameter with a null value has no `=`. */
export interface Template extends Omit<UriParts, "query"> {
  params: [name: string, value: string | null][];
}

const VARIABLE = /\{([^/]+?)\}/g;
const VARIABLE_OR_TEXT = /(\{[^/]+?\})|[^{]+|\{/g;

/** A URI whose parts are set, though it may still have variables or need encoding. */
export class UriComponents {
  readonly #template: Template;
  readonly #isEncoded: boolean;

  /** @internal */
  constructor(template: Template, isEncoded: boolean) {
    this.#template = template;
    this.#isEncoded = isEncoded;
  }

  /** Fills in the `{variables}`: in order, or by name from one map. */
  expand(...values: unknown[]): UriComponents {
    const valueOf = lookUpIn(values);
    const filled = transform(this.#template, (text) =>
      text.replace(VARIABLE, (_, variable: string) => {
        const value = stringOf(valueOf(variable.split(":")[0]) ?? "");
        return this.#isEncoded ? encode(value, "variable") : value;
      }),
    );
    return new UriComponents(filled, this.#isEncoded);
  }

  /** Encodes what is illegal in each part. A `+` is legal, so it stays. */
  encode(): UriComponents {
    return this.#isEncoded ? this : new UriComponents(transform(this.#template, encode), true);
  }

  /** The finished address. */
  toUri(): URI {
    const text = this.toUriString();
    return new URI(this.#isEncoded ? text : encode(text.replaceAll("%", "%25"), "anywhere"));
  }

  /** The address as text, encoded only if that was asked for. */
  toUriString(): string {
    const { params } = this.#template;
    const pairs = params.map(([name, value]) => (value === null ? name : `${name}=${value}`));
    const path = this.#template.path.replaceAll(INNER_SLASH, "/");
    return joinUri({
      ...this.#template,
      path,
      query: pairs.length > 0 ? pairs.join("&") : undefined,
    });
  }

  toString(): string {
    return this.toUriString();
  }
}

/** Encodes a template's own text, and leaves its variables to be filled in. */
export function encodeTemplate(template: Template): Template {
  return transform(template, (text, part) =>
    text.replace(VARIABLE_OR_TEXT, (literal, variable) => variable ?? encode(literal, part)),
  );
}

/** Goes through the parts from left to right, the order in which variables take their values. */
function transform(template: Template, change: (text: string, part: UriPart) => string): Template {
  const { scheme, userInfo, host, port, path, params, fragment } = template;
  return {
    scheme: scheme && change(scheme, "segment"),
    userInfo: userInfo && change(userInfo, "segment"),
    host: host && change(host, "segment"),
    port: port && change(port, "segment"),
    path: change(path, "path"),
    params: params.map(([name, value]) => [
      change(name, "queryParam"),
      value && change(value, "queryParam"),
    ]),
    fragment: fragment && change(fragment, "fragment"),
  };
}

function lookUpIn(values: unknown[]): (name: string) => unknown {
  const [first] = values;
  if (values.length === 1 && isMapLike(first)) {
    const byName = new Map(entriesOf(first));
    return (name) => {
      if (!byName.has(name)) throw new IllegalArgumentException(`Map has no value for '${name}'`);
      return byName.get(name);
    };
  }
  const remaining = [...values];
  return (name) => {
    if (remaining.length > 0) return remaining.shift();
    throw new IllegalArgumentException(`Not enough variable values available to expand '${name}'`);
  };
}
