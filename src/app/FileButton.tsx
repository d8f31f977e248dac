import type { ReactNode } from "react";

interface Props {
  accept: string;
  onFile: (file: File) => Promise<void>;
  children: ReactNode;
}

export function FileButton({ accept, onFile, children }: Props) {
  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await onFile(file);
    // Cleared, so that the same file can be opened again after it has changed.
    input.value = "";
  }

  return (
    <label className="button">
      {children}
      <input
        className="visually-hidden"
        type="file"
        accept={accept}
        onChange={(event) => void open(event.target)}
      />
    </label>
  );
}
