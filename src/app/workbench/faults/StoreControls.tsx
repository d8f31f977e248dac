import type { Operation, Store, StoreFault } from "../../../trace/data.ts";
import type { Scenario } from "../../../trace/scenario.ts";
import { Slider } from "./Slider.tsx";

const TITLES: Record<Store, string> = { database: "Database", redis: "Redis" };

interface Props {
  faults: Scenario["stores"];
  operations?: Operation[];
  onChange: (faults: Scenario["stores"]) => void;
}

/** A latency and an outage for each store that the program uses. */
export function StoreControls({ faults, operations = [], onChange }: Props) {
  function change(store: Store, fault: StoreFault | undefined) {
    const isUsual = fault?.latency === undefined && !fault?.isDown;
    const { [store]: _, ...others } = faults ?? {};
    const changed = isUsual ? others : { ...others, [store]: fault };
    onChange(Object.keys(changed).length > 0 ? changed : undefined);
  }

  return (Object.keys(TITLES) as Store[]).map((store) => {
    const fault = faults?.[store];
    const own = operations.filter((operation) => operation.store === store);
    if (!fault && own.length === 0) return null;
    const { sentAt = 0, answeredAt = 0 } = own.find((each) => each.answeredAt !== undefined) ?? {};
    const latency = fault?.latency ?? answeredAt - sentAt;
    return (
      <fieldset key={store} className="store-faults endpoint-details">
        <legend className="eyebrow">{TITLES[store]}</legend>
        <Slider
          label="Latency"
          max={2000}
          value={latency}
          text={`${latency} ms`}
          onChange={(to) => change(store, { ...fault, latency: to })}
        />
        <label className="fault-switch">
          <input
            type="checkbox"
            checked={fault?.isDown ?? false}
            onChange={(event) => change(store, { ...fault, isDown: event.target.checked })}
          />
          Down
        </label>
        <button className="button" disabled={!fault} onClick={() => change(store, undefined)}>
          Back to normal
        </button>
      </fieldset>
    );
  });
}
