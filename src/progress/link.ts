import * as v from "valibot";
import { draftSchema } from "./draft-schema.ts";
import { FORMAT_VERSION, languageSchema } from "./format.ts";

/** The size of a link's JSON. The longest program of the course is a few thousand bytes. */
export const MOST_LINK_BYTES = 200_000;

const sharedSchema = v.object({ language: languageSchema, draft: draftSchema });

export type Shared = v.InferOutput<typeof sharedSchema>;

/** Why a link cannot be made or opened, in words for the learner. */
export class LinkError extends Error {}

const TOO_LARGE = `A link holds at most ${MOST_LINK_BYTES / 1000} kB of code and settings.`;
const DAMAGED =
  "This link is cut short or damaged. Chat and mail programs often cut long links: " +
  "ask for it again, and copy all of it.";

/** The part of an address that holds a program: its JSON, deflated with a checksum, as base64url. */
export async function pack(shared: Shared): Promise<string> {
  const json = new Blob([JSON.stringify({ version: FORMAT_VERSION, ...shared })]);
  if (json.size > MOST_LINK_BYTES) throw new LinkError(TOO_LARGE);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await deflated.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(packed: string): Promise<Shared> {
  const json = await inflate(packed).catch((error: unknown) => {
    throw error instanceof LinkError ? error : new LinkError(DAMAGED);
  });
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) }), json)) {
    throw new LinkError("This link was made by a newer Fluxlab than the one in this tab.");
  }
  const result = v.safeParse(sharedSchema, json, { abortEarly: true });
  if (result.success) return result.output;
  const part = v.getDotPath(result.issues[0])?.slice(0, 80) ?? "content";
  throw new LinkError(`This link does not hold a program: its ${part} is not valid.`);
}

async function inflate(packed: string): Promise<unknown> {
  if (packed.length > 2 * MOST_LINK_BYTES) throw new LinkError(TOO_LARGE);
  // A link that ends a sentence is often copied with the punctuation after it.
  const base64 = packed
    .replace(/[.,;:!)\]/]{1,4}$/, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));

  // Piece by piece, because a short link can unpack to a thousand times its size.
  const reader = inflated.getReader();
  const pieces: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_LINK_BYTES) throw new LinkError(TOO_LARGE);
    pieces.push(read.value);
  }
  return JSON.parse(await new Blob(pieces).text());
}
