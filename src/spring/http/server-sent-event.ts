import type { Duration } from "../../jdk/duration.ts";
import { stringOf } from "../../jdk/format.ts";
import type { Type } from "../../jdk/record.ts";

export interface EventFields<T> {
  id?: string;
  event?: string;
  retry?: Duration;
  comment?: string;
  data?: T;
}

/** One event of a `text/event-stream`, with the fields that travel beside its data. */
export class ServerSentEvent<T> {
  readonly #fields: EventFields<T>;

  /** @internal */
  constructor(fields: EventFields<T>) {
    this.#fields = fields;
  }

  /** Begins an event. */
  static builder<T>(data?: T): ServerSentEventBuilder<T> {
    return new ServerSentEventBuilder({ data });
  }

  /** The id from which a client can resume, or null. */
  id(): string | null {
    return this.#fields.id ?? null;
  }

  /** The name of this kind of event, or null. */
  event(): string | null {
    return this.#fields.event ?? null;
  }

  /** How long a client should wait before it connects again, or null. */
  retry(): Duration | null {
    return this.#fields.retry ?? null;
  }

  /** A remark that clients ignore, often sent to keep the connection open, or null. */
  comment(): string | null {
    return this.#fields.comment ?? null;
  }

  /** The value, or null. */
  data(): T | null {
    return this.#fields.data ?? null;
  }

  toString(): string {
    return (
      `ServerSentEvent [id = '${this.id()}', event='${this.event()}', retry=${this.retry()}, ` +
      `comment='${this.comment()}', data=${stringOf(this.data())}]`
    );
  }
}

/** Sets the fields of a `ServerSentEvent`. */
export class ServerSentEventBuilder<T> {
  #fields: EventFields<T>;

  /** @internal */
  constructor(fields: EventFields<T>) {
    this.#fields = fields;
  }

  /** Sets the id from which a client can resume. */
  id(id: string): this {
    return this.#with({ id });
  }

  /** Names this kind of event. */
  event(event: string): this {
    return this.#with({ event });
  }

  /** Says how long a client should wait before it connects again. */
  retry(retry: Duration): this {
    return this.#with({ retry });
  }

  /** Adds a remark that clients ignore. */
  comment(comment: string): this {
    return this.#with({ comment });
  }

  /** Sets the value. */
  data(data: T): this {
    return this.#with({ data });
  }

  /** Finishes the event. */
  build(): ServerSentEvent<T> {
    return new ServerSentEvent(this.#fields);
  }

  #with(change: EventFields<T>): this {
    this.#fields = { ...this.#fields, ...change };
    return this;
  }
}

export interface EventType<Data> {
  readonly kind: "event";
  readonly data: Data;
}

/** Java's `ParameterizedTypeReference<ServerSentEvent<T>>`, as in `bodyToFlux(eventOf(Car))`. */
export function eventOf<Data extends Type>(data: Data): EventType<Data> {
  return { kind: "event", data };
}
