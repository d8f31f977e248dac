import { useState } from "react";
import { partsOf, SERVICES, type Endpoint } from "../../../services/catalog.ts";
import type { KafkaFaults } from "../../../trace/kafka.ts";
import type { Fault, Scenario } from "../../../trace/scenario.ts";
import type { Trace } from "../../../trace/trace.ts";
import { FaultControls } from "./FaultControls.tsx";
import { StoreControls } from "./StoreControls.tsx";
import { isCalledIn, withFault } from "./faults.ts";
import "./FaultsPanel.css";
import { KafkaControls } from "./KafkaControls.tsx";
import { SampleResponse } from "./SampleResponse.tsx";

const ENDPOINTS = SERVICES.flatMap((service) => service.endpoints);

type Switches = Pick<Scenario, "stores" | "blockHound">;

interface Props {
  faults: Fault[];
  trace?: Trace;
  onChange: (faults: Fault[]) => void;
  kafka?: KafkaFaults;
  onKafkaChange: (faults?: KafkaFaults) => void;
  switches: Switches;
  onSwitch: (changes: Switches) => void;
}

export default function FaultsPanel(props: Props) {
  const { faults, trace, onChange, kafka, onKafkaChange, switches, onSwitch } = props;
  const faultOf = (endpoint: Endpoint) => faults.find((fault) => fault.endpoint === endpoint.key);

  // Fixed when the panel opens, so that no row moves from under a slider.
  const [inUse] = useState(() =>
    ENDPOINTS.filter((endpoint) => faultOf(endpoint) || (trace && isCalledIn(trace, endpoint))),
  );
  const [openKey, setOpenKey] = useState<string | undefined>(inUse[0]?.key);

  const groups = [
    { title: "In this program", endpoints: inUse },
    ...SERVICES.map(({ name, summary, endpoints }) => ({
      title: `${name}: ${summary}`,
      endpoints: endpoints.filter((endpoint) => !inUse.includes(endpoint)),
    })),
  ];

  function row(endpoint: Endpoint) {
    const { method, host, path } = partsOf(endpoint.key);
    const fault = faultOf(endpoint);
    const isOpen = openKey === endpoint.key;
    return (
      <li key={endpoint.key}>
        <button
          className="endpoint-name disclosure"
          aria-expanded={isOpen}
          onClick={() => setOpenKey(isOpen ? undefined : endpoint.key)}
        >
          <b>{method}</b>{" "}
          <span>
            <span className="muted">{host}</span>
            {path}
          </span>
          {fault && (
            <span className="badge" data-tone="warning">
              changed
            </span>
          )}
        </button>
        {isOpen && (
          <div className="endpoint-details">
            <p className="muted">{endpoint.summary}.</p>
            <FaultControls
              endpoint={endpoint}
              fault={fault}
              onChange={(changed) => onChange(withFault(faults, endpoint, changed))}
            />
            <SampleResponse endpoint={endpoint} />
          </div>
        )}
      </li>
    );
  }

  return (
    <section className="faults" aria-label="Services">
      {(trace?.kafka || kafka) && (
        <KafkaControls faults={kafka} kafka={trace?.kafka} onChange={onKafkaChange} />
      )}
      <StoreControls
        faults={switches.stores}
        operations={trace?.data?.operations}
        onChange={(stores) => onSwitch({ stores })}
      />
      {groups
        .filter(({ endpoints }) => endpoints.length > 0)
        .map(({ title, endpoints }) => (
          <div key={title}>
            <p className="eyebrow">{title}</p>
            <ul className="bare-list">{endpoints.map(row)}</ul>
          </div>
        ))}
      <label className="fault-switch">
        <input
          type="checkbox"
          checked={switches.blockHound ?? false}
          onChange={(event) => onSwitch({ blockHound: event.target.checked || undefined })}
        />
        BlockHound: make blocking on a non-blocking thread an error
      </label>
    </section>
  );
}
