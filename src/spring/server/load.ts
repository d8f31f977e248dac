import { UsageError } from "../../jdk/program-errors.ts";
import type { Packet } from "../../simulation/network.ts";
import { SimulatedThread } from "../../simulation/thread.ts";
import { world } from "../../simulation/world.ts";
import { problemWithLoad, USUAL_PATIENCE } from "../../trace/load.ts";
import type { Traffic } from "../../trace/scenario.ts";
import { prepare } from "./curl.ts";
import { Server } from "./server.ts";

/** What each user adds to the run's limits, so that a crowd is not taken for an endless loop. */
const ALLOWANCE = {
  tasks: 100,
  requests: 5,
  servedRequests: 1,
  errors: 50,
  consoleLines: 5,
} as const;

/** Sends a scenario's crowds at the program's endpoints. They hold none of its threads. */
export function sendLoad(load: readonly Traffic[] = []): void {
  if (load.length === 0) return;
  const problem = problemWithLoad(load);
  if (problem) throw new UsageError(problem);
  if (!world().trace.server?.hasEndpoints)
    throw new UsageError("There is nothing to put under load: the program has no endpoint.");
  const outside = new SimulatedThread(world(), "users");
  const users = load.reduce((sum, traffic) => sum + traffic.users, 0);
  let done = 0;
  const onDone = (): void => world().host.progressed?.(++done / users);
  load.forEach((traffic, index) => sendCrowd(traffic, index, outside, onDone));
}

function sendCrowd(
  traffic: Traffic,
  index: number,
  outside: SimulatedThread,
  onDone: () => void,
): void {
  const current = world();
  const { users, over, after = 0, patience = USUAL_PATIENCE } = traffic;
  const { address, request } = prepare(traffic.path, traffic);
  const { remote } = address;
  if (!(remote instanceof Server))
    throw new UsageError(
      `A load goes to the program's own endpoints, and ${traffic.path} is none.`,
    );
  for (const limit of Object.keys(ALLOWANCE) as (keyof typeof ALLOWANCE)[])
    current.grant(limit, users * ALLOWANCE[limit]);

  const call = (): void => {
    const receive = ({ kind }: Packet): void => {
      if (kind !== "end" && kind !== "drop") return;
      timer.cancel();
      onDone();
    };
    const hangUp = remote.serve(request, receive, { traffic: index });
    const giveUp = (): void => {
      hangUp();
      onDone();
    };
    const timer = current.clock.schedule(patience, outside.bind(giveUp));
  };
  const arrive = outside.bind(call);
  for (let user = 0; user < users; user++)
    current.clock.schedule(after + Math.floor((user * over) / users), arrive);
}
