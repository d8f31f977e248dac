import type { KeyboardEvent } from "react";
import { type ViewName, VIEWS } from "../rows/views.ts";
import type { Travel } from "../useTravel.ts";
import { IconButton } from "./IconButton.tsx";
import { handleKey, ZOOM_STEP } from "./useGestures.ts";

interface Props {
  view: ViewName;
  views: ViewName[];
  panelId: string;
  travel: Travel;
  isPlaying: boolean;
  hasCursor: boolean;
  onView(view: ViewName): void;
}

export function Toolbar({ view, views, panelId, travel, isPlaying, hasCursor, onView }: Props) {
  function onTabKey(event: KeyboardEvent<HTMLElement>): void {
    const here = views.indexOf(view);
    const to = { ArrowRight: here + 1, ArrowLeft: here - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const index = (to + views.length) % views.length;
    onView(views[index]);
    (event.currentTarget.parentElement!.children[index] as HTMLElement).focus();
  }

  return (
    <div className="tl-toolbar">
      <div className="tl-tabs" role="tablist" aria-label="Views">
        {views.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === view}
            aria-controls={panelId}
            tabIndex={name === view ? 0 : -1}
            onClick={() => onView(name)}
            onKeyDown={onTabKey}
          >
            {VIEWS[name].title}
          </button>
        ))}
      </div>
      <div
        className="tl-transport"
        role="presentation"
        onKeyDown={(event) => handleKey(event, travel)}
      >
        <IconButton icon="back" label="Step back" shortcut="←" onClick={() => travel.step(-1)} />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          shortcut="Space"
          onClick={travel.togglePlay}
        />
        <IconButton
          icon="forward"
          label="Step forward"
          shortcut="→"
          onClick={() => travel.step(1)}
        />
        <button
          type="button"
          className="tl-button"
          aria-disabled={!hasCursor}
          title="Leave the cursor (End)"
          onClick={travel.showAll}
        >
          Show all
        </button>
        <span className="tl-spacer" />
        <IconButton
          icon="zoomOut"
          label="Zoom out"
          shortcut="−"
          disabled={travel.viewport.zoom === 1}
          onClick={() => travel.zoom(1 / ZOOM_STEP)}
        />
        <IconButton
          icon="zoomIn"
          label="Zoom in"
          shortcut="+"
          disabled={view === "events"}
          onClick={() => travel.zoom(ZOOM_STEP)}
        />
      </div>
    </div>
  );
}
