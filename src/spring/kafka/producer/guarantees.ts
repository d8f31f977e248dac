import type { KafkaSend } from "../../../trace/kafka.ts";
import { ProducerConfig, type Settings } from "../config.ts";
import { ConfigException } from "../exceptions.ts";

/** What a producer's settings promise when a request goes wrong. */
export interface Guarantees extends Pick<KafkaSend, "acks" | "isIdempotent"> {
  resends: boolean;
  /** Whether later batches wait for one that has to be sent again. */
  keepsOrder: boolean;
}

const MOST_IN_FLIGHT = 5;

/** Idempotence is on unless another setting rules it out. If it was asked for, that is an error. */
export function guaranteesOf(settings: Settings): Guarantees {
  const written = settings.oneOf(ProducerConfig.ACKS_CONFIG, ["all", "-1", "0", "1"], "all");
  const acks = written === "-1" ? "all" : written;
  const resends = settings.whole(ProducerConfig.RETRIES_CONFIG, 2 ** 31 - 1) > 0;
  const inFlight = settings.whole(
    ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION,
    MOST_IN_FLIGHT,
    1,
  );
  const wanted = settings.flag(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG);
  if (wanted && !resends)
    throw new ConfigException("Must set retries to non-zero when using the idempotent producer.");
  if (wanted && acks !== "all") {
    throw new ConfigException(
      "Must set acks to all in order to use the idempotent producer. Otherwise we cannot guarantee idempotence.",
    );
  }
  const isIdempotent = wanted !== false && resends && acks === "all";
  if (isIdempotent && inFlight > MOST_IN_FLIGHT) {
    throw new ConfigException(
      `To use the idempotent producer, max.in.flight.requests.per.connection must be set to at most 5. Current value is ${inFlight}.`,
    );
  }
  return { acks, isIdempotent, resends, keepsOrder: isIdempotent || inFlight === 1 };
}
