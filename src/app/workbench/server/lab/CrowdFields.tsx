import { USUAL_PATIENCE } from "../../../../trace/load.ts";
import { MOST_USERS, type Traffic } from "../../../../trace/scenario.ts";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];
const LONGEST_SECONDS = 3600;

interface Props {
  crowd: Traffic;
  label: string;
  onChange: (crowd: Traffic) => void;
  onRemove?: () => void;
}

export function CrowdFields({ crowd, label, onChange, onRemove }: Props) {
  const seconds = (name: "over" | "after" | "patience", text: string, usual = 0) => (
    <label>
      {text}
      <input
        className="field"
        type="number"
        required
        min={0}
        max={LONGEST_SECONDS}
        step="any"
        defaultValue={(crowd[name] ?? usual) / 1000}
        onChange={({ target }) =>
          onChange({ ...crowd, [name]: Math.round(target.valueAsNumber * 1000) })
        }
      />
    </label>
  );

  return (
    <fieldset className="lab-crowd" aria-label={label}>
      <label>
        Method
        <select
          className="field mono"
          value={crowd.method}
          onChange={({ target }) => onChange({ ...crowd, method: target.value })}
        >
          {METHODS.map((method) => (
            <option key={method}>{method}</option>
          ))}
        </select>
      </label>
      <label className="lab-path">
        Path
        <input
          className="field mono"
          required
          spellCheck={false}
          autoCapitalize="off"
          value={crowd.path}
          onChange={({ target }) => onChange({ ...crowd, path: target.value })}
        />
      </label>
      <label>
        Users
        <input
          className="field"
          type="number"
          required
          min={1}
          max={MOST_USERS}
          defaultValue={crowd.users}
          onChange={({ target }) => onChange({ ...crowd, users: target.valueAsNumber })}
        />
      </label>
      {seconds("over", "Arrive over (s)")}
      {seconds("after", "Start at (s)")}
      {seconds("patience", "Give up after (s)", USUAL_PATIENCE)}
      {onRemove && (
        <button type="button" className="button quiet" onClick={onRemove}>
          Remove
        </button>
      )}
    </fieldset>
  );
}
