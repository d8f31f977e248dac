import { useId } from "react";

interface Props {
  label: string;
  value: number;
  /** The value as it is shown and read out. */
  text: string;
  max: number;
  step?: number;
  disabled?: boolean;
  onChange: (value: number) => void;
}

export function Slider({ label, text, onChange, ...range }: Props) {
  const id = useId();
  return (
    <div className="fault-control">
      <label htmlFor={id}>{label}</label>
      <input
        {...range}
        id={id}
        type="range"
        aria-valuetext={text}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <span aria-hidden>{text}</span>
    </div>
  );
}
