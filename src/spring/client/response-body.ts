import { IllegalStateException, type Throwable } from "../../jdk/exceptions.ts";
import { asThrowable } from "../../jdk/program-errors.ts";
import { Backlog } from "../../reactor/core/backlog.ts";
import { type Stage, stage } from "../../reactor/core/stage.ts";
import { afterwards } from "../../simulation/blocking.ts";
import type { Decoder } from "../http/codec/decoders.ts";
import type { Sending } from "../http/wire/send.ts";

/** Netty hands a body on in pieces no larger than this, and the limits are checked after each. */
const LARGEST_PIECE = 8192;

interface Reader {
  read(values: (decoder: Decoder) => Iterable<unknown>): void;
  end(error?: Throwable): void;
}

/** A response's body as it arrives. It can be read once: a later reader finds it empty. */
export class ResponseBody {
  private unread: string[] = [];
  private ending?: { error?: Throwable };
  private reader?: Reader;
  private state: "fresh" | "taken" | "discarded" = "fresh";

  constructor(private readonly source?: Sending) {}

  static of(text: string): ResponseBody {
    const body = new ResponseBody();
    body.push(text);
    body.end();
    return body;
  }

  push(text: string): void {
    if (this.state === "fresh") return void this.unread.push(text);
    for (let start = 0; start < text.length; start += LARGEST_PIECE) {
      const piece = text.slice(start, start + LARGEST_PIECE);
      afterwards(() => this.reader?.read((decoder) => decoder.push(piece)));
    }
  }

  end(error?: Throwable): void {
    this.ending = { error };
    afterwards(() => this.reader?.end(error));
  }

  /** The call was cancelled before anything asked for the body. */
  discard(): void {
    if (this.state === "fresh") this.state = "discarded";
  }

  /** The values that a decoder finds in it. Cancelling closes the connection. */
  decodedBy<T>(newDecoder: () => Decoder): Stage<T> {
    return stage((out) => {
      const refusal = this.refusal();
      if (refusal) return out.error(refusal);
      const backlog = new Backlog<T>();
      const { unread, ending } = this;
      this.reader = this.readerFor(newDecoder(), backlog);
      this.state = "taken";
      this.unread = [];
      out.open({
        request: (n) => backlog.request(n),
        cancel: () => {
          backlog.cancel();
          this.stop();
        },
      });
      backlog.attach(out);
      for (const text of unread) this.push(text);
      if (ending) this.end(ending.error);
    });
  }

  private refusal(): Throwable | undefined {
    if (this.state === "discarded") {
      return new IllegalStateException(
        "The client response body has been released already due to cancellation.",
      );
    }
    if (this.state === "fresh" || this.ending) return undefined;
    return new IllegalStateException("Rejecting additional inbound receiver.");
  }

  private readerFor<T>(decoder: Decoder, backlog: Backlog<T>): Reader {
    const reader: Reader = {
      read: (valuesOf) => {
        const values: unknown[] = [];
        let failure: Throwable | undefined;
        try {
          for (const value of valuesOf(decoder)) if (value !== null) values.push(value);
        } catch (thrown) {
          failure = asThrowable(thrown);
          if (!failure) throw thrown;
        }
        for (const value of values) backlog.push(value as T);
        if (!failure) return;
        this.source?.blame(failure);
        this.stop();
        backlog.end(failure);
      },
      end: (error) => {
        if (!error) reader.read(() => decoder.end());
        backlog.end(error);
      },
    };
    return reader;
  }

  private stop(): void {
    this.reader = undefined;
    this.source?.cancel();
  }
}
