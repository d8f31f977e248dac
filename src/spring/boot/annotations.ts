import { DATA_ANNOTATIONS } from "../data/boot/annotations.ts";
import { RESILIENCE_ANNOTATIONS } from "../resilience/boot/annotations.ts";
import { TEST_ANNOTATIONS } from "../testing/boot/annotations.ts";
import { ADVICE_ANNOTATIONS } from "./advice-annotations.ts";
import { ASYNC_ANNOTATIONS } from "./async-annotations.ts";
import { KAFKA_ANNOTATIONS } from "../kafka/boot/annotations.ts";
import { BEAN_ANNOTATIONS } from "./bean-annotations.ts";
import { CONTROLLER_ANNOTATIONS } from "./controller-annotations.ts";
import { HTTP_INTERFACE_ANNOTATIONS } from "./http-interface-annotations.ts";
import { PROPERTY_ANNOTATIONS } from "./property-annotations.ts";
import type { AnnotationRule } from "./rule.ts";
import { VALIDATION_ANNOTATIONS } from "./validation-annotations.ts";

/** Where annotations plug in. One that is not here is refused, by name, at its line. */
export const ANNOTATIONS: Record<string, AnnotationRule> = {
  ...BEAN_ANNOTATIONS,
  ...PROPERTY_ANNOTATIONS,
  ...CONTROLLER_ANNOTATIONS,
  ...KAFKA_ANNOTATIONS,
  ...ADVICE_ANNOTATIONS,
  ...VALIDATION_ANNOTATIONS,
  ...HTTP_INTERFACE_ANNOTATIONS,
  ...ASYNC_ANNOTATIONS,
  ...RESILIENCE_ANNOTATIONS,
  ...DATA_ANNOTATIONS,
  ...TEST_ANNOTATIONS,
};
