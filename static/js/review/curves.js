// Each hand's speed, opening and gaps: coarse for the whole video, and fine for the stretch in view.

import { page, request } from "./api.js";

const REST_MS = 120; // Zooming has stopped.
const FINEST_S = 180; // A stretch this long already comes at full detail.

/** Fires "load". */
export class Curves extends EventTarget {
  failed = false;
  #view;
  #whole = null;
  #close = null;
  #timer;
  #edition = 0;

  constructor(view) {
    super();
    this.#view = view;
    view.addEventListener("change", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#lookCloser(), REST_MS);
    });
  }

  /** {left, right}, the finest that cover the view, or null until some have arrived. */
  get inView() {
    return this.#covers(this.#close) ? this.#close : this.#whole;
  }

  async load() {
    const edition = ++this.#edition;
    const whole = await this.#fetch(0, this.#view.durationS);
    if (edition !== this.#edition) return;
    [this.#whole, this.#close, this.failed] = [whole, null, !whole];
    this.dispatchEvent(new Event("load"));
    this.#lookCloser();
  }

  #covers(curves) {
    return curves && curves.startS <= this.#view.startS && this.#view.endS <= curves.endS + 1e-6;
  }

  async #lookCloser() {
    const { startS, endS, lengthS, durationS } = this.#view;
    const [current, edition] = [this.inView, this.#edition];
    const marginS = Math.max(lengthS / 4, (FINEST_S - lengthS) / 2);
    if (!current || current.endS - current.startS <= 1.5 * (lengthS + 2 * marginS)) return;
    const close = await this.#fetch(Math.max(0, startS - marginS), Math.min(durationS, endS + marginS));
    if (edition !== this.#edition || !this.#covers(close)) return;
    this.#close = close;
    this.dispatchEvent(new Event("load"));
  }

  #fetch(startS, endS) {
    return request("GET", `recordings/${page.recording}/curves/?start_s=${startS}&end_s=${endS}`).then(
      (curves) => ({ ...curves, startS, endS }),
      () => null, // The lanes say that they have none.
    );
  }
}
