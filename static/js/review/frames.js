// The time and hands of each frame, fetched a window at a time so that a long video opens at once.

const WINDOW_S = 10;
const WINDOWS_KEPT = 12;
const RETRY_MS = 3000;

// A browser rounds a frame's time, at worst to a millisecond. Frames are some 30 ms apart.
export const ROUNDING_S = 0.002;

const windowOf = (timeS) => Math.floor((timeS + ROUNDING_S) / WINDOW_S);

/** Fires "load" when a window arrives, and "error" when one cannot be had. */
export class Frames extends EventTarget {
  #url;
  #windows = new Map(); // By number: {arrival, data}, with no data while it is on its way.

  constructor(url) {
    super();
    this.#url = url;
  }

  /** The frame on show at a time, as {width_px, height_px, bones, time_s, hands}, or null until it has arrived. */
  at(timeS) {
    const { frames, ...size } = this.#window(windowOf(timeS)).data ?? {};
    if (frames) this.#window(windowOf(timeS) + 1);
    const frame = frames?.findLast(({ time_s }) => time_s <= timeS + ROUNDING_S);
    return frame ? { ...size, ...frame } : null;
  }

  /** The time of the frame after (1) or before (-1) the one on show, or undefined at either end of the video. */
  async beside(timeS, direction, durationS) {
    const timesIn = async (number) => (await this.#window(number).arrival)?.frames.map(({ time_s }) => time_s) ?? [];
    const shownS = (await timesIn(windowOf(timeS))).findLast((each) => each <= timeS + ROUNDING_S) ?? timeS;
    for (let number = windowOf(timeS); number >= 0 && number <= windowOf(durationS); number += direction) {
      const timesS = await timesIn(number);
      const found = direction > 0 ? timesS.find((each) => each > shownS) : timesS.findLast((each) => each < shownS);
      if (found !== undefined || !timesS.length) return found;
    }
  }

  forget() {
    this.#windows.clear();
  }

  #window(number) {
    const entry = this.#windows.get(number) ?? {};
    entry.arrival ??= this.#fetch(number, entry);
    this.#windows.delete(number); // A map keeps its order, so the first is the one longest unused.
    this.#windows.set(number, entry);
    if (this.#windows.size > WINDOWS_KEPT) this.#windows.delete(this.#windows.keys().next().value);
    return entry;
  }

  async #fetch(number, entry) {
    try {
      const response = await fetch(`${this.#url}?start_s=${number * WINDOW_S}&length_s=${WINDOW_S}`);
      if (!response.ok) throw new Error(response.statusText);
      entry.data = await response.json();
      this.dispatchEvent(new Event("load"));
    } catch {
      setTimeout(() => this.#windows.delete(number), RETRY_MS);
      this.dispatchEvent(new Event("error"));
    }
    return entry.data;
  }
}
