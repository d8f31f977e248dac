import { BEAN_ANNOTATIONS } from "./bean-annotations.ts";
import { CONTROLLER_ANNOTATIONS } from "./controller-annotations.ts";
import { PROPERTY_ANNOTATIONS } from "./property-annotations.ts";
import type { AnnotationRule } from "./rule.ts";

/** Where annotations plug in. One that is not here is refused, by name, at its line. */
export const ANNOTATIONS: Record<string, AnnotationRule> = {
  ...BEAN_ANNOTATIONS,
  ...PROPERTY_ANNOTATIONS,
  ...CONTROLLER_ANNOTATIONS,
};
