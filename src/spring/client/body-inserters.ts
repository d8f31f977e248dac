import { IllegalArgumentException } from "../../jdk/exceptions.ts";
import type { Type } from "../../jdk/record.ts";
import { isPublisher, type Publisher } from "../../reactor/core/publisher.ts";
import { Flux } from "../../reactor/flux.ts";
import { Mono } from "../../reactor/mono.ts";
import { encodeMany, encodeOne, type Payload } from "../http/codec/encoders.ts";
import type { MediaType } from "../http/media-type.ts";
import { entriesOf, LinkedMultiValueMap, type MapLike } from "../http/multi-value-map.ts";

type Write = (contentType: MediaType | null) => Mono<Payload>;

/** The body of a request. It is encoded anew each time that the request is sent. */
export class BodyInserter {
  /** @internal */
  readonly write: Write;

  /** @internal The value or the publisher that it was made from. */
  readonly source: unknown;

  /** @internal */
  constructor(write: Write, source?: unknown) {
    this.write = write;
    this.source = source;
  }
}

/** A form, to which more fields can be added. */
export class FormInserter extends BodyInserter {
  readonly #fields: LinkedMultiValueMap;

  /** @internal */
  constructor(fields: LinkedMultiValueMap) {
    super(writeValue(fields));
    this.#fields = fields;
  }

  /** Adds a field. */
  with(name: string, value: string): this {
    this.#fields.add(name, value);
    return this;
  }
}

/** Makes the bodies that `body(…)` takes. */
export const BodyInserters = {
  /** One value: a string as it is, anything else as JSON. */
  fromValue(value: unknown): BodyInserter {
    if (value === null || value === undefined)
      throw new IllegalArgumentException("'body' must not be null");
    if (!isPublisher(value)) return new BodyInserter(writeValue(value), value);
    throw new IllegalArgumentException(
      "'body' should not be a reactive type. For reactive types use a variant with a " +
        "publisher/producer and the element type",
    );
  },

  /** What a Mono or a Flux gives. */
  fromPublisher(source: Publisher<unknown>, type?: Type): BodyInserter {
    return new BodyInserter((contentType) => {
      if (source instanceof Mono) return source.map((value) => encodeOne(value, contentType, type));
      return Flux.from(source)
        .collectList()
        .map((values) => encodeMany(values, contentType, type));
    }, source);
  },

  /** A form, from its first field or from all of them. */
  fromFormData(first: string | MapLike<string[]>, value = ""): FormInserter {
    const fields = typeof first === "string" ? { [first]: [value] } : first;
    return new FormInserter(new LinkedMultiValueMap(entriesOf(fields)));
  },
};

function writeValue(value: unknown): Write {
  return (contentType) => Mono.fromSupplier(() => encodeOne(value, contentType));
}
