/* What the scenario does to consumers. */
import { world } from "../../../simulation/world.ts";

const counter = (): { deliveries: number } => ({ deliveries: 0 });

function appliesTo(groupId: string): boolean {
  return (world().scenario.kafka?.group || groupId) === groupId;
}

/** Counts a delivery, and tells whether it is the one after which a consumer dies. */
export function isCrashDue(groupId: string): boolean {
  const after = world().scenario.kafka?.crashAfter;
  return after !== undefined && appliesTo(groupId) && ++world().local(counter).deliveries === after;
}

export function afterDowntime(start: () => void): void {
  const { scenario, clock } = world();
  if (scenario.kafka?.crashDowntime !== undefined)
    clock.schedule(scenario.kafka.crashDowntime, start);
}

export function atRestartTime(groupId: string, restart: () => void): void {
  const { scenario, clock } = world();
  const at = scenario.kafka?.restartAt;
  if (at !== undefined && at >= clock.now && appliesTo(groupId))
    clock.schedule(at - clock.now, restart);
}
