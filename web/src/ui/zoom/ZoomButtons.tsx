import { words } from "../../words";
import { IconButton } from "../IconButton";
import type { CameraControl } from "./useCamera";

const STEP = 1.5;

export function ZoomButtons({ camera }: { camera: CameraControl }) {
  const buttons = [
    {
      icon: "minus",
      label: words.zoomOut,
      on: camera.canZoomOut,
      run: () => camera.zoom(1 / STEP),
    },
    { icon: "plus", label: words.zoomIn, on: camera.canZoomIn, run: () => camera.zoom(STEP) },
    { icon: "fit", label: words.zoomFit, on: camera.canZoomOut, run: camera.fit },
  ] as const;
  return (
    <div class="zoom-buttons">
      {buttons.map(({ icon, label, on, run }) => (
        <IconButton key={icon} icon={icon} label={label} variant="bare" off={!on} onClick={run} />
      ))}
    </div>
  );
}
