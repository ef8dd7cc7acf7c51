// A video with its overlay kept on the frame that is on show. The markup is `review/screen.html`.

import { Frames } from "./frames.js";
import { drawOverlay } from "./overlay.js";

/** Fires "frame" whenever another frame is shown. */
export class Screen extends EventTarget {
  layers = { boxes: true, skeletons: true };
  shownS = 0;
  #canvas;

  constructor(root) {
    super();
    this.video = root.querySelector("video");
    this.#canvas = root.querySelector("canvas");
    this.frames = new Frames(this.#canvas.dataset.overlayUrl);

    const warning = root.querySelector("[role=alert]");
    for (const source of [this.frames, this.video]) source.addEventListener("error", () => (warning.hidden = false));
    this.frames.addEventListener("load", () => {
      warning.hidden = !this.video.error;
      this.draw();
    });
    new ResizeObserver(() => this.draw()).observe(this.video);
    this.video.requestVideoFrameCallback(this.#onFrame);
  }

  draw() {
    const frame = this.frames.at(this.shownS);
    drawOverlay(this.#canvas, frame, this.layers);
    this.#canvas.dataset.timeS = frame?.time_s ?? "";
  }

  // `mediaTime` is the time of the frame on screen; `currentTime` can be a frame or two away from it.
  #onFrame = (_now, { mediaTime }) => {
    this.video.requestVideoFrameCallback(this.#onFrame);
    this.shownS = mediaTime;
    this.draw();
    this.dispatchEvent(new Event("frame"));
  };
}
