// Seeking, stepping, slow motion and clips, and the buttons for them.

import { fill, onAction } from "./dom.js";
import { clock, number } from "./format.js";
import { ROUNDING_S } from "./frames.js";
import { Screen } from "./screen.js";

const SPEEDS = [1, 0.5, 0.25];
const JUMP_S = 1;
const LEAD_S = 0.1; // A frame is reported at most this long before it is due.

/** Fires "time" when the playhead moves. */
export class Player extends EventTarget {
  timeS = 0; // Of the frame on show or, during a seek, where it is going.
  #root;
  #durationS;
  #clipEndS = null;
  #wantedS = null;
  #sought = false; // No frame has played since the last seek.
  #steps = Promise.resolve();

  constructor(root, durationS) {
    super();
    this.#root = root;
    this.#durationS = durationS;
    this.screen = new Screen(root.querySelector(".screen"));
    this.video = this.screen.video;

    this.screen.addEventListener("frame", () => this.#onFrame());
    this.video.addEventListener("seeked", () => this.#wantedS !== null && this.#goTo(this.#wantedS));
    this.video.addEventListener("click", () => this.#toggle());
    for (const type of ["play", "pause"]) {
      this.video.addEventListener(type, () => root.classList.toggle("playing", !this.video.paused));
    }
    onAction(root, {
      play: () => this.#toggle(),
      step: ({ dataset }) => this.step(Number(dataset.by)),
      jump: ({ dataset }) => this.seek(this.timeS + JUMP_S * Number(dataset.by)),
      speed: () => this.#slowDown(),
      layer: (button) => this.#switchLayer(button),
      fullscreen: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()),
    });
    this.#moved(0);
  }

  /** The start of the frame at a time, which is where a mark belongs. */
  snapped(timeS = this.timeS) {
    return this.screen.frames.at(timeS)?.time_s ?? timeS;
  }

  seek(timeS) {
    this.#clipEndS = null;
    this.#sought = true;
    this.#moved(Math.min(Math.max(0, timeS), this.#durationS));
    // A seek that interrupts another shows no frame, so scrubbing would leave the picture frozen.
    if (this.video.seeking) this.#wantedS = this.timeS;
    else this.#goTo(this.timeS);
  }

  /** Pauses there. */
  show(timeS) {
    this.video.pause();
    this.seek(timeS);
  }

  playClip(startS, endS) {
    this.seek(startS);
    this.#clipEndS = endS ?? null;
    this.#play();
  }

  step(direction) {
    this.video.pause();
    this.#steps = this.#steps.then(async () => {
      const timeS = await this.screen.frames.beside(this.timeS, direction, this.#durationS);
      if (timeS !== undefined) this.seek(timeS);
    });
  }

  #goTo(timeS) {
    this.#wantedS = null;
    this.video.currentTime = timeS + ROUNDING_S; // Rounded down, it would show the frame before.
  }

  #play() {
    this.video.play().catch(() => {}); // Refused or interrupted: it waits where it is.
  }

  #toggle() {
    this.#clipEndS = null;
    if (this.video.paused) this.#play();
    else this.video.pause();
  }

  #onFrame() {
    const { shownS } = this.screen;
    // A frame from before a seek can still be reported after it, and must not move the playhead back.
    if (this.video.seeking || (this.#sought && (this.video.paused || shownS > this.video.currentTime + LEAD_S))) return;
    this.#sought = false;
    this.#moved(shownS);
    if (this.#clipEndS !== null && shownS + ROUNDING_S >= this.#clipEndS) this.show(this.#clipEndS);
  }

  #moved(timeS) {
    this.timeS = timeS;
    fill(this.#root, { clock: clock(timeS, 2), duration: clock(this.#durationS) });
    this.dispatchEvent(new Event("time"));
  }

  #slowDown() {
    this.video.playbackRate = SPEEDS[(SPEEDS.indexOf(this.video.playbackRate) + 1) % SPEEDS.length];
    fill(this.#root, { speed: `${number(this.video.playbackRate)}×` });
  }

  #switchLayer(button) {
    const { layers } = this.screen;
    button.ariaPressed = layers[button.dataset.layer] = !layers[button.dataset.layer];
    this.screen.draw();
  }
}
