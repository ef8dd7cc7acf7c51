// A video, with its overlay kept on the frame that is on show.

import { OverlayData } from "./overlay-data.js";
import { drawOverlay } from "./overlay.js";

export class Player {
  #root;
  #video;
  #canvas;
  #data;
  #shownS = 0;
  #clip = null;

  constructor(root) {
    this.#root = root;
    this.#video = root.querySelector("video");
    this.#canvas = root.querySelector("canvas");
    if (this.#canvas) this.#followOverlay();
    this.#video.requestVideoFrameCallback(this.#onFrame);
    this.#video.addEventListener("seeking", () => {
      if (this.#clip && this.#video.currentTime > this.#clip.endS) this.#clip = null;
    });
  }

  /** Plays from one time and pauses at another. */
  playClip(startS, endS) {
    this.#clip = { endS };
    this.#video.currentTime = startS;
    this.#video.scrollIntoView({ block: "nearest" });
    this.#video.play().catch(() => {}); // Refused or interrupted: it waits at the start of the clip.
  }

  #followOverlay() {
    const warning = this.#root.querySelector("[data-overlay-error]");
    this.#data = new OverlayData(this.#canvas.dataset.overlayUrl);
    this.#data.addEventListener("error", () => (warning.hidden = false));
    this.#data.addEventListener("load", () => {
      warning.hidden = true;
      this.#draw();
    });
    this.#root.addEventListener("change", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(this.#video);
  }

  // `mediaTime` is the time of the frame on screen; `currentTime` can be a frame or two away from it.
  #onFrame = (_now, { mediaTime }) => {
    this.#video.requestVideoFrameCallback(this.#onFrame);
    this.#shownS = mediaTime;
    if (this.#canvas) this.#draw();
    if (this.#clip && !this.#video.seeking && this.#video.currentTime >= this.#clip.endS) {
      this.#clip = null;
      this.#video.pause();
    }
  };

  #draw() {
    const isOn = (name) => this.#root.querySelector(`[name=${name}]`).checked;
    const frame = this.#data.frameAt(this.#shownS);
    drawOverlay(this.#canvas, frame, { boxes: isOn("boxes"), skeletons: isOn("skeletons") });
    this.#canvas.dataset.timeS = frame?.time_s ?? "";
  }
}
