import type { ViewName } from "../rows/views.ts";
import type { Settings } from "../state.ts";
import type { ImageFormat } from "./export.tsx";

interface Props {
  view: ViewName;
  settings: Settings;
  onSettings(settings: Settings): void;
  onExport(format: ImageFormat): void;
}

const SWITCHES: { name: keyof Settings; label: string; hint: string; only?: ViewName }[] = [
  { name: "assembly", label: "Assembly", hint: "Show when each stage was built", only: "marbles" },
  { name: "demand", label: "Demand", hint: "Show request(n) going upstream", only: "marbles" },
  {
    name: "toScale",
    label: "True scale",
    hint: "Give busy instants and short waits no extra room",
  },
];

export function Footer({ view, settings, onSettings, onExport }: Props) {
  return (
    <div className="tl-footer">
      {SWITCHES.filter(({ only = view }) => only === view).map(({ name, label, hint }) => (
        <label key={name} className="tl-switch" title={hint}>
          <input
            type="checkbox"
            checked={settings[name]}
            onChange={(event) => onSettings({ ...settings, [name]: event.target.checked })}
          />
          {label}
        </label>
      ))}
      <span className="tl-exports">
        {(["svg", "png"] as const).map((format) => (
          <button
            key={format}
            type="button"
            className="tl-button"
            aria-label={`Export ${format.toUpperCase()}`}
            title="Save the diagram as an image"
            onClick={() => onExport(format)}
          >
            <span className="tl-arrow">↓&nbsp;</span>
            {format.toUpperCase()}
          </button>
        ))}
      </span>
    </div>
  );
}
