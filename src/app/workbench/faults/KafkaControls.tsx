import { useId } from "react";
import type { KafkaFaults, KafkaTrace } from "../../../trace/kafka.ts";
import { changeKafkaFaults } from "./faults.ts";
import { Slider } from "./Slider.tsx";

const inSeconds = (millis: number) => `${millis / 1000} s`;

/** At 0, a slider's fault is off. */
const SLIDERS = [
  {
    field: "lostAck",
    label: "Lose the ack of",
    max: 20,
    step: 1,
    off: "no send",
    format: (n: number) => `send ${n}`,
  },
  {
    field: "lostWrite",
    label: "Lose the write of",
    max: 20,
    step: 1,
    off: "no send",
    format: (n: number) => `send ${n}`,
  },
  {
    field: "crashAfter",
    label: "Crash after",
    max: 20,
    step: 1,
    off: "never",
    format: (n: number) => `delivery ${n}`,
  },
  {
    field: "crashDowntime",
    label: "Back up after",
    max: 60_000,
    step: 1000,
    off: "never",
    format: inSeconds,
  },
  {
    field: "restartAt",
    label: "Restart at",
    max: 20_000,
    step: 250,
    off: "never",
    format: inSeconds,
  },
] as const;

interface Props {
  faults?: KafkaFaults;
  kafka?: KafkaTrace;
  onChange: (faults?: KafkaFaults) => void;
}

export function KafkaControls({ faults, kafka, onChange }: Props) {
  const id = useId();
  const change = (part: KafkaFaults) => onChange(changeKafkaFaults(faults, part));
  const groups = new Set(
    [...(kafka?.consumers ?? []), faults].flatMap((each) => each?.group ?? []),
  );

  return (
    <div>
      <p className="eyebrow">Kafka</p>
      <div className="endpoint-details kafka-faults">
        <p className="muted">
          A lost acknowledgement or write strikes the send's whole batch. A crash commits nothing; a
          restart does.
        </p>
        {SLIDERS.map(({ field, off, format, ...range }) => {
          const value = faults?.[field];
          return (
            <Slider
              key={field}
              {...range}
              value={value ?? 0}
              text={value === undefined ? off : format(value)}
              disabled={field === "crashDowntime" && !faults?.crashAfter}
              onChange={(to) => change({ [field]: to || undefined })}
            />
          );
        })}
        {(groups.size > 1 || faults?.group) && (
          <div className="fault-control">
            <label htmlFor={`${id}group`}>In the group</label>
            <select
              id={`${id}group`}
              className="field"
              value={faults?.group ?? ""}
              onChange={(event) => change({ group: event.target.value || undefined })}
            >
              <option value="">Any</option>
              {[...groups].map((group) => (
                <option key={group}>{group}</option>
              ))}
            </select>
          </div>
        )}
        <button className="button" disabled={!faults} onClick={() => onChange(undefined)}>
          Back to normal
        </button>
      </div>
    </div>
  );
}
