/* The scenario that the problems on Kafka's listeners share. */
import type { Call, Fault } from "../trace/scenario.ts";
import { post } from "./authoring.ts";

export function order(...dishes: string[]): Call[] {
  return dishes.map((dish) => post(`/orders/${dish}`));
}

export function kitchenFails(failFirst: number): Fault[] {
  return [{ endpoint: "POST tiffinbox.test/kitchen/orders", failFirst }];
}
