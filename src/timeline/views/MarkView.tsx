import { type Crowd, MARK_RADIUS, type PlacedMark } from "../layout/marks.ts";
import { Glyph } from "./Glyph.tsx";

export type Emphasis = "selected" | "cause" | "future" | undefined;

interface Props {
  placed: PlacedMark;
  emphasis: Emphasis;
  onSelect(): void;
}

const HOLDS_ITS_TEXT = new Set(["value", "work", "log"]);

export function MarkView({ placed, emphasis, onSelect }: Props) {
  const { mark, x, radius, right, label, isLabelAside } = placed;
  const { shape, tone } = mark;
  const isPill =
    (label !== undefined && right > x + radius) || (shape === "error" && radius === MARK_RADIUS);
  const hasOwnSign = !isPill || !HOLDS_ITS_TEXT.has(shape);
  const left = x - radius;
  const box = { x: left, y: -MARK_RADIUS, width: right - left, height: 2 * MARK_RADIUS };
  const rounding = shape === "work" || shape === "log" ? 3 : MARK_RADIUS;
  // A sign stays legible when squeezed, and a marble shrinks with its room.
  const scale = Math.min(1, radius / (HOLDS_ITS_TEXT.has(shape) ? MARK_RADIUS : 7));
  return (
    <g
      className="tl-mark"
      data-shape={shape}
      data-tone={tone}
      data-emphasis={emphasis}
      onClick={onSelect}
    >
      {(emphasis === "selected" || emphasis === "cause") && (
        <rect
          className="tl-ring"
          x={left - 3}
          y={-13}
          width={box.width + 6}
          height={26}
          rx={rounding + 3}
        />
      )}
      {(isPill || (radius > 4 && !HOLDS_ITS_TEXT.has(shape))) && (
        <rect className={isPill ? "tl-pill" : "tl-reach"} {...box} rx={rounding} />
      )}
      {hasOwnSign && <Glyph shape={shape} x={x} scale={scale} />}
      {label && (
        <text x={label.x} y={isLabelAside ? -8 : 0}>
          {label.text}
        </text>
      )}
      {mark.label && label?.text !== mark.label && radius > 4 && <title>{mark.label}</title>}
    </g>
  );
}

export function CrowdView({ crowd, onSelect }: { crowd: Crowd; onSelect(): void }) {
  const { typical, count, left, right, label } = crowd;
  const [y, height] = typical.shape === "chunk" ? [8, 3] : label ? [-9, 18] : [-4, 8];
  return (
    <g className="tl-mark" data-tone={typical.tone} onClick={onSelect}>
      <rect
        className="tl-pill"
        x={left - 2}
        y={y}
        width={right - left + 4}
        height={height}
        rx={height / 2}
      />
      {label ? (
        <text x={label.x}>{label.text}</text>
      ) : (
        <title>{`${count} marks. Zoom in to see each.`}</title>
      )}
    </g>
  );
}
