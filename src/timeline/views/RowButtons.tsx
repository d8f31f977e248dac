import { phrase } from "../format.ts";
import { type Diagram, foldKey, type PlacedRow } from "../layout/diagram.ts";
import type { Selection } from "../state.ts";
import { nameBox } from "./RowName.tsx";

interface Props {
  diagram: Diagram;
  rows: PlacedRow[];
  onSelect(selection: Selection): void;
  onFold(key: string, isOpen: boolean): void;
}

/** Real buttons over the drawn names, for the keyboard and for screen readers. */
export function RowButtons({ diagram: { gutter, width }, rows, onSelect, onFold }: Props) {
  return rows.map((placed) => {
    const { key, row, run, top } = placed;
    const { fold, target } = row;
    const box = nameBox({ placed, gutter, width });
    const name = phrase(row.label, row.caption, row.load?.summary);
    const split = fold ? (target ? box.x : box.width) : 0;
    return (
      <div key={key} className="tl-row-buttons" style={{ top, height: box.height }}>
        {fold && (
          <button
            type="button"
            style={{ width: split }}
            aria-label={`${fold.isOpen ? "Fold" : "Unfold"} ${name}`}
            aria-expanded={fold.isOpen}
            onClick={() => onFold(foldKey(run, fold.key), !fold.isOpen)}
          />
        )}
        {target && (
          <button
            type="button"
            style={{ width: box.width - split }}
            aria-label={name}
            title={phrase(name, row.lines.length > 0 && `line ${row.lines.join(", ")}`)}
            onClick={() => onSelect({ run, target })}
          />
        )}
      </div>
    );
  });
}
