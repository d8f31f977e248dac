import { EPOCH } from "../simulation/epoch.ts";
import { networkOf } from "../simulation/network.ts";
import { world } from "../simulation/world.ts";
import { SERVICES } from "./catalog.ts";
import { checkFaults } from "./faults.ts";
import { Site } from "./site.ts";
import type { Surroundings } from "./surroundings.ts";

/** Puts the services on the running world's network, and on its clock. */
export function startServices(): void {
  const current = world();
  const { scenario, clock, trace } = current;
  checkFaults(scenario);
  const around: Surroundings = {
    scenario,
    timestamp: () => new Date(EPOCH + clock.now).toISOString(),
    sleep: (millis) => new Promise((wake) => clock.schedule(millis, wake)),
    readText: (request) =>
      new Promise((resolve) => {
        const text = request.text();
        current.afterNative(text, () => resolve(text));
      }),
    keep: (record) => trace.serviceRecords.push({ at: clock.now, ...record }),
  };
  for (const service of SERVICES) {
    networkOf(current).set(`${service.host}:80`, new Site(service, around));
  }
}
