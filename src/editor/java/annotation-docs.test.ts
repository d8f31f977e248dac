import { expect, test } from "vitest";
import { ANNOTATIONS } from "../../spring/boot/annotations.ts";
import { ANNOTATION_DOCS } from "./annotation-docs.ts";

test("the editor offers exactly the annotations that are simulated", () => {
  expect(Object.keys(ANNOTATION_DOCS).toSorted()).toEqual(Object.keys(ANNOTATIONS).toSorted());
});
