import { arrayOf, JavaArray } from "../../jdk/lang/arrays.ts";
import { BufferUnderflowException } from "./exceptions.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Java's `byte[]`. */
export type ByteArray = number[];

/** Java's `byte[].class`, and the ways between bytes and text. */
export const ByteArray = {
  /** @internal */
  name: "byte[]",
  /** A text's bytes in UTF-8: Java's `text.getBytes()`. */
  of: (text: string): ByteArray => toProgram(encode(text)),
  /** The text in UTF-8 bytes: Java's `new String(bytes)`. */
  text: (bytes: ByteArray): string => decode(Uint8Array.from(bytes)),
};

export const encode = (text: string): Uint8Array => encoder.encode(text);
export const decode = (bytes: Uint8Array): string => decoder.decode(bytes);
export const toProgram = (bytes: Uint8Array): ByteArray => arrayOf("byte", new Int8Array(bytes));

export function isByteArray(value: unknown): value is ByteArray {
  return value instanceof JavaArray && value.element === "byte";
}

/** A whole number, big-endian, in `size` bytes. */
export function bytesOfNumber(value: number, size: number): Uint8Array {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigInt64(0, BigInt(Math.floor(value)));
  return bytes.slice(-size);
}

export function numberIn(bytes: Iterable<number>): number {
  const [first, ...rest] = bytes;
  return rest.reduce((sum, byte) => sum * 256 + (byte & 0xff), (first << 24) >> 24);
}

/** Reads the numbers that Spring writes into headers as bytes. */
export class ByteBuffer {
  #position = 0;

  private constructor(private readonly bytes: ByteArray) {}

  /** A buffer that reads these bytes from their start. */
  static wrap(bytes: ByteArray): ByteBuffer {
    return new ByteBuffer(bytes);
  }

  /** The next four bytes as a number, such as a partition. */
  getInt(): number {
    return this.#next(4);
  }

  /** The next eight bytes as a number, such as an offset. */
  getLong(): number {
    return this.#next(8);
  }

  #next(size: number): number {
    if (this.#position + size > this.bytes.length) throw new BufferUnderflowException();
    return numberIn(this.bytes.slice(this.#position, (this.#position += size)));
  }
}
