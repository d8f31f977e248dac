/* Text to bytes, Base64 and URL encoding. UTF-8 is the only charset. */
import { IllegalArgumentException } from "../exceptions.ts";
import { arrayOf, type JavaArray } from "../lang/arrays.ts";
import { notSimulated, requireNonNull } from "../program-errors.ts";

type Bytes = JavaArray<number>;

function requireUtf8(charset: unknown = "UTF-8"): void {
  if (!/^utf-?8$/i.test(String(charset))) throw notSimulated(`The charset ${charset}`);
}

export function bytesOf(text: string, charset?: string): Bytes {
  requireUtf8(charset);
  return arrayOf("byte", new Int8Array(new TextEncoder().encode(text)));
}

export function textOfBytes(bytes: Iterable<number>, charset?: unknown): string {
  requireUtf8(charset);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(Uint8Array.from(bytes));
}

export function base64Of(bytes: Iterable<number>): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte & 0xff)).join(""));
}

/** @param signs The alphabet's last two characters. */
function encoder(signs: string, isPadded = true) {
  const encodeToString = (bytes: Bytes): string => {
    const text = base64Of(bytes).replaceAll("+", signs[0]).replaceAll("/", signs[1]);
    return isPadded ? text : text.replaceAll("=", "");
  };
  return {
    encodeToString,
    encode: (bytes: Bytes) => bytesOf(encodeToString(bytes)),
    withoutPadding: () => encoder(signs, false),
  };
}

function decoder(signs: string) {
  const decode = (source: string | Bytes): Bytes => {
    const text = typeof source === "string" ? source : textOfBytes(source);
    const stray = [...text].find((char) => !/[A-Za-z\d=]/.test(char) && !signs.includes(char));
    if (stray) {
      const code = stray.charCodeAt(0).toString(16);
      throw new IllegalArgumentException(`Illegal base64 character ${code}`);
    }
    try {
      const binary = atob(text.replaceAll(signs[0], "+").replaceAll(signs[1], "/"));
      return arrayOf(
        "byte",
        Int8Array.from(binary, (char) => char.charCodeAt(0)),
      );
    } catch {
      throw new IllegalArgumentException("Input byte array has a wrong ending");
    }
  };
  return { decode };
}

export const Base64 = {
  getEncoder: () => encoder("+/"),
  getUrlEncoder: () => encoder("-_"),
  getDecoder: () => decoder("+/"),
  getUrlDecoder: () => decoder("-_"),
};

/** The encoding of forms, in which a space is a plus. */
export const URLEncoder = {
  encode(text: string, charset?: string): string {
    requireUtf8(charset);
    return String(new URLSearchParams({ "": requireNonNull(text, "The text is null") })).slice(1);
  },
};

export const URLDecoder = {
  decode(text: string, charset?: string): string {
    requireUtf8(charset);
    const broken = /%(?![\da-f]{2})(.{0,2})/is.exec(requireNonNull(text, "The text is null"));
    if (!broken) return new URLSearchParams(`=${text.replaceAll("&", "%26")}`).get("")!;
    throw new IllegalArgumentException(
      broken[1].length < 2
        ? "URLDecoder: Incomplete trailing escape (%) pattern"
        : "URLDecoder: Illegal hex characters in escape (%) pattern",
    );
  },
};
