import { useId } from "react";
import type { Endpoint } from "../../../services/catalog.ts";
import type { Failure, Fault } from "../../../trace/scenario.ts";
import { changeFault } from "./faults.ts";
import { Slider } from "./Slider.tsx";

const inMillis = (value: number) => `${value} ms`;
const inCalls = (value: number) => (value === 1 ? "1 call" : `${value} calls`);
const inPercent = (value: number) => `${Math.round(value * 100)}%`;

const SLIDERS = [
  { field: "latency", label: "Latency", max: 5000, step: 10, format: inMillis },
  { field: "jitter", label: "Jitter", max: 2000, step: 10, format: inMillis },
  { field: "connectTime", label: "Connect time", max: 5000, step: 10, format: inMillis },
  { field: "failFirst", label: "Fail the first", max: 10, step: 1, format: inCalls },
  { field: "failureRate", label: "Failure rate", max: 1, step: 0.05, format: inPercent },
] as const;

const FAILURES: Record<Failure, string> = {
  status: "An error status",
  "empty-error": "An error status, no body",
  hang: "Never answering",
  drop: "A dropped connection",
  "drop-mid-body": "A drop during the body",
  "empty-body": "An empty body",
  "malformed-body": "A malformed body",
  "oversized-body": "An oversized body",
};

const STATUSES = [400, 401, 403, 404, 409, 422, 429, 500, 502, 503, 504];

interface Props {
  endpoint: Endpoint;
  fault?: Fault;
  onChange: (fault?: Fault) => void;
}

export function FaultControls({ endpoint, fault, onChange }: Props) {
  const id = useId();
  const current = fault ?? { endpoint: endpoint.key };
  const usual: Partial<Fault> = { latency: endpoint.latency, failFirst: endpoint.failFirst };
  const failure = current.failure ?? "status";
  const change = (part: Partial<Fault>) => onChange(changeFault(endpoint, current, part));

  return (
    <>
      {SLIDERS.map(({ field, format, ...range }) => {
        const value = current[field] ?? usual[field] ?? 0;
        return (
          <Slider
            key={field}
            {...range}
            value={value}
            text={format(value)}
            onChange={(to) => change({ [field]: to })}
          />
        );
      })}
      <div className="fault-control">
        <label htmlFor={`${id}failure`}>Fails with</label>
        <select
          id={`${id}failure`}
          className="field"
          value={failure}
          onChange={(event) => change({ failure: event.target.value as Failure })}
        >
          {Object.entries(FAILURES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        {(failure === "status" || failure === "empty-error") && (
          <select
            className="field"
            aria-label="Status"
            value={current.status ?? 503}
            onChange={(event) => change({ status: Number(event.target.value) })}
          >
            {STATUSES.map((status) => (
              <option key={status}>{status}</option>
            ))}
          </select>
        )}
      </div>
      <button className="button" disabled={!fault} onClick={() => onChange(undefined)}>
        Back to normal
      </button>
    </>
  );
}
