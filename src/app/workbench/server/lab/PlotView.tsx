import type { Plot } from "./plots.ts";

interface Props {
  title: string;
  /** What it shows at its height, in words. */
  reading: string;
  plot: Plot;
  formatValue: (value: number) => string;
  /** The labels along the bottom, evenly spaced. */
  axis: string[];
}

const SIDE = 100;

function stepsOf(values: number[], top: number): string {
  const heightOf = (value: number) => (SIDE * (1 - value / top)).toFixed(2);
  const steps = values.map(
    (value, index) => `V${heightOf(value)}H${((index + 1) * SIDE) / values.length}`,
  );
  return `M0 ${heightOf(values[0])}${steps.join("")}`;
}

export function PlotView({ title, reading, plot, formatValue, axis }: Props) {
  return (
    <figure className="lab-plot">
      <figcaption>
        <strong>{title}</strong>
        <span className="muted">{reading}</span>
      </figcaption>
      <div className="lab-scale" aria-hidden>
        <span>{formatValue(plot.top)}</span>
        <span>0</span>
      </div>
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none" aria-hidden>
        <path className="lab-grid" d="M0 0H100M0 50H100M0 100H100" />
        {plot.series.map(({ role, values }) => (
          <g key={role} data-role={role}>
            <path className="lab-area" d={`${stepsOf(values, plot.top)}V${SIDE}H0Z`} />
            <path className="lab-line" d={stepsOf(values, plot.top)} />
          </g>
        ))}
      </svg>
      <div className="lab-axis" aria-hidden>
        {axis.map((label) => (
          <span key={label}>{label}</span>
        ))}
      </div>
    </figure>
  );
}
