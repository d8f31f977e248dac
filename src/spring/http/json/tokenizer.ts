import { UnexpectedEndOfInputException } from "./exceptions.ts";
import { type Json, JsonParser } from "./parser.ts";

/** A number or a word at the end of what has arrived may go on in the next chunk. */
const OPEN_ENDED = /[\w.+-]/;

/** Finds whole values in JSON that arrives in pieces. */
export class JsonTokenizer {
  private pending = "";
  private place: "outside" | "first" | "later" = "outside";

  /** @param opensArrays Whether an outermost array gives its elements, rather than itself. */
  constructor(private readonly opensArrays: boolean) {}

  push(text: string): Json[] {
    const all = this.pending + text;
    let safe = all.length;
    while (safe > 0 && OPEN_ENDED.test(all[safe - 1])) safe--;
    const values: Json[] = [];
    this.pending = all;
    try {
      this.read(all.slice(0, safe), values);
    } catch (error) {
      if (!(error instanceof UnexpectedEndOfInputException)) throw error;
    }
    return values;
  }

  end(): Json[] {
    const values: Json[] = [];
    this.read(this.pending, values);
    if (this.place !== "outside") new JsonParser("").hasEntry("Array", false);
    return values;
  }

  /** Reads the start of `pending`, and leaves there whatever it did not finish. */
  private read(text: string, values: Json[]): void {
    const parser = new JsonParser(text);
    let finished = 0;
    try {
      while (parser.peek() !== "") {
        this.step(parser, values);
        finished = parser.position;
      }
    } finally {
      this.pending = this.pending.slice(finished);
    }
  }

  private step(parser: JsonParser, values: Json[]): void {
    if (this.place === "outside" && this.opensArrays && parser.peek() === "[") {
      parser.position++;
      this.place = "first";
    } else if (this.place === "outside") {
      values.push(parser.value());
    } else if (parser.hasEntry("Array", this.place === "first")) {
      values.push(parser.value());
      this.place = "later";
    } else {
      this.place = "outside";
    }
  }
}
