import type { Type } from "../../jdk/record.ts";
import { JsonNode } from "../http/json/json-node.ts";
import { readJson } from "../http/json/reader.ts";
import { writeJson } from "../http/json/writer.ts";

/** Jackson's mapper, as Spring Boot sets it up. */
export class ObjectMapper {
  writeValueAsString(value: unknown): string {
    return writeJson(value);
  }

  readValue(text: string, type: Type): unknown {
    return readJson(text, type);
  }

  readTree(text: string): unknown {
    return readJson(text, JsonNode as unknown as Type);
  }

  convertValue(value: unknown, type: Type): unknown {
    return readJson(writeJson(value), type);
  }
}
