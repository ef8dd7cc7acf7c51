// One recording in the card's list: whose it is, and how far it has been sent.

import { Refusal } from "./tus.js";

const words = document.querySelector("#words").content;
const language = document.documentElement.lang;
const NO_ID = "00000000-0000-0000-0000-000000000000";

export const say = (id, values) => words.getElementById(id).textContent.replace(/{(\w+)}/g, (_, key) => values[key]);
export const amount = (value, unit, maximumFractionDigits = 0) =>
  value.toLocaleString(language, { style: "unit", unit, maximumFractionDigits });

export class Take {
  uploaded = false;
  #stop = new AbortController();
  #urls = new Map();

  constructor(row, files) {
    this.row = row;
    this.files = new Map(row.dataset.send.trim().split(" ").map((fingerprint) => [fingerprint, files.get(fingerprint)]));
    this.bytes = [...this.files.values()].reduce((sum, file) => sum + file.size, 0);
    this.picker = row.querySelector("patient-picker");
    this.date = row.querySelector("[name=date]");
    this.exercise = row.querySelector("[name=exercise]");
    row.querySelector("[data-cancel]").addEventListener("click", ({ target }) => {
      target.hidden = true;
      this.#stop.abort();
      this.#state(say("stopped"));
    });
  }

  get chosen() {
    return Boolean(this.picker.value);
  }

  copyChoices(other) {
    if (!other.chosen) return;
    this.date.value = other.date.value;
    this.exercise.value = other.exercise.value;
    this.picker.choose(other.picker.value, other.picker.box.value);
  }

  /** Announces every chapter first, so that the server waits for all of them, and remembers whose they are. */
  async begin(tus) {
    this.row.querySelector(".choices").hidden = true;
    this.row.querySelector(".transfer").hidden = false;
    this.row.querySelector("[data-whose]").textContent = this.picker.box.value;
    this.#state(say("waiting"));
    const visit = { patient: this.picker.value, date: this.date.value, exercise: this.exercise.value };
    for (const [fingerprint, file] of this.files) {
      const begun = await this.#try(file, async () => this.#urls.set(file, await tus.begin(file, { ...visit, fingerprint })));
      if (!begun) return this.#urls.clear();
    }
  }

  async send(tus) {
    const pace = new Pace(this.bytes);
    const arrived = [];
    let before = 0;
    for (const [file, url] of this.#urls) {
      const show = (sent) => this.#show(before + sent, pace, sent === file.size);
      if (await this.#try(file, () => tus.send(url, file, show, this.#stop.signal))) arrived.push(url);
      before += file.size;
    }
    this.row.querySelector("[data-cancel]").hidden = this.row.querySelector("progress").hidden = true;
    if (this.#stop.signal.aborted) {
      // In order, so that the whole chapters go first, and none is analysed for want of the others.
      for (const url of this.#urls.values()) await tus.cancel(url).catch(() => {});
      return this.#state(say("stopped"));
    }
    const session = arrived.length && (await tus.details(arrived.at(-1)).catch(() => null))?.session;
    this.uploaded = Boolean(session) && arrived.length === this.files.size;
    this.#state(this.uploaded ? say("uploaded") : "");
    const link = this.row.querySelector("[data-session]");
    if (session) Object.assign(link, { href: link.dataset.session.replace(NO_ID, session), hidden: false });
  }

  async #try(file, action) {
    try {
      await action();
      return true;
    } catch (error) {
      if (this.#stop.signal.aborted) return false;
      if (!(error instanceof Refusal || error instanceof DOMException)) throw error;
      const textContent = `${file.name}: ${error instanceof Refusal ? error.message : say("unreadable")}`;
      const notice = Object.assign(document.createElement("p"), { className: "notice error", textContent });
      this.row.querySelector("[data-errors]").append(notice);
      return false;
    }
  }

  #show(sent, pace, checking) {
    const share = (this.row.querySelector("progress").value = sent / this.bytes);
    const percent = share.toLocaleString(language, { style: "percent" });
    const leftS = pace.secondsLeft(sent);
    if (checking) return this.#state(say("checking"));
    if (leftS === null) return this.#state(percent);
    const time = leftS < 55 ? amount(5 * Math.ceil(leftS / 5), "second") : amount(leftS / 60, "minute");
    this.#state(say("sending", { percent, time }));
  }

  #state(text) {
    this.row.querySelector("[data-state]").textContent = text;
  }
}

/** Judges the time left by the last few seconds, so that a resumed upload or a pause soon stops counting. */
class Pace {
  static WINDOW_MS = 8000;
  #samples = [];

  constructor(bytes) {
    this.bytes = bytes;
  }

  secondsLeft(sent) {
    const now = performance.now();
    this.#samples = [...this.#samples.filter(({ at }) => at > now - Pace.WINDOW_MS), { at: now, sent }];
    const [first] = this.#samples;
    if (now - first.at < 1000 || sent <= first.sent) return null;
    return ((this.bytes - sent) * (now - first.at)) / (sent - first.sent) / 1000;
  }
}
