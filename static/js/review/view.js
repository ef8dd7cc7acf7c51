// The stretch of the video that the timeline shows.

import { clamp } from "./times.js";

const SHORTEST_S = 1;
const MARGIN = 0.06; // Of a stretch that is brought into view, on each side.

/** Fires "change". */
export class View extends EventTarget {
  startS = 0;

  constructor(durationS) {
    super();
    this.durationS = this.lengthS = durationS;
  }

  get endS() {
    return this.startS + this.lengthS;
  }

  /** From 0 at its start to 1 at its end. */
  shareOf(timeS) {
    return (timeS - this.startS) / this.lengthS;
  }

  timeAt(share) {
    return clamp(this.startS + share * this.lengthS, 0, this.durationS);
  }

  set(startS, lengthS = this.lengthS) {
    this.lengthS = clamp(lengthS, Math.min(SHORTEST_S, this.durationS), this.durationS);
    this.startS = clamp(startS, 0, this.durationS - this.lengthS);
    this.dispatchEvent(new Event("change"));
  }

  /** Above 1 zooms in. `aboutS` keeps its place. */
  zoom(factor, aboutS) {
    const lengthS = clamp(this.lengthS / factor, SHORTEST_S, this.durationS);
    this.set(aboutS - clamp(this.shareOf(aboutS), 0, 1) * lengthS, lengthS);
  }

  fit(startS, endS) {
    const marginS = (endS - startS) * MARGIN;
    this.set(startS - marginS, endS - startS + 2 * marginS);
  }

  /** Pages along when the playhead leaves it. */
  follow(timeS) {
    if (timeS < this.startS || timeS > this.endS) this.set(timeS - this.lengthS * MARGIN);
  }
}
