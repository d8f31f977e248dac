const PATHS = {
  play: "M5,3.2L12.6,8L5,12.8z",
  pause: "M5.5,3.5v9M10.5,3.5v9",
  back: "M4,3.5v9M12,3.8L6.5,8L12,12.2",
  forward: "M12,3.5v9M4,3.8L9.5,8L4,12.2",
  zoomIn: "M2.5,7a4.5,4.5 0 1 0 9,0a4.5,4.5 0 1 0 -9,0M10.4,10.4L14,14M5,7h4M7,5v4",
  zoomOut: "M2.5,7a4.5,4.5 0 1 0 9,0a4.5,4.5 0 1 0 -9,0M10.4,10.4L14,14M5,7h4",
  close: "M4,4l8,8M12,4l-8,8",
};

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  shortcut?: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, shortcut, disabled, onClick }: Props) {
  const title = shortcut ? `${label} (${shortcut})` : label;
  // It stays focusable when it has nothing to do, so that the keyboard does not lose its place.
  return (
    <button
      type="button"
      className="tl-button"
      data-icon={icon}
      aria-label={label}
      aria-disabled={disabled}
      title={title}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" width={16} height={16} aria-hidden>
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
