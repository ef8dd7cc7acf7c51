// The hands in each frame, fetched a window at a time so that a long video opens at once.

const WINDOW_S = 10;
const WINDOWS_KEPT = 12;
const RETRY_MS = 3000;

// A browser rounds a frame's time, at worst to a millisecond. Frames are some 30 ms apart.
const ROUNDING_S = 0.002;

/** Fires "load" when a window arrives, and "error" when one cannot be had. */
export class OverlayData extends EventTarget {
  #url;
  #windows = new Map(); // By number; null while one is on its way.

  constructor(url) {
    super();
    this.#url = url;
  }

  /** The frame on show at a time, as {width_px, height_px, time_s, hands}, or null until it has arrived. */
  frameAt(timeS) {
    const shownS = timeS + ROUNDING_S;
    const number = Math.floor(shownS / WINDOW_S);
    this.#request(number);
    this.#request(number + 1);
    const { frames, ...size } = this.#windows.get(number) ?? {};
    const frame = frames?.findLast(({ time_s }) => time_s <= shownS);
    return frame ? { ...size, ...frame } : null;
  }

  async #request(number) {
    if (this.#windows.has(number)) return;
    this.#windows.set(number, null);
    if (this.#windows.size > WINDOWS_KEPT) this.#windows.delete(this.#windows.keys().next().value);
    try {
      const response = await fetch(`${this.#url}?start_s=${number * WINDOW_S}&length_s=${WINDOW_S}`);
      if (!response.ok) throw new Error(response.statusText);
      this.#windows.set(number, await response.json());
      this.dispatchEvent(new Event("load"));
    } catch {
      setTimeout(() => this.#windows.delete(number), RETRY_MS);
      this.dispatchEvent(new Event("error"));
    }
  }
}
