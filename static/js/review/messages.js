// A line at the foot of the window: briefly for what was saved, and until it is dismissed for what was not.

import { fill, onAction } from "./dom.js";

const BRIEF_MS = 3000;

export class Messages {
  #root;
  #timer;

  constructor(root) {
    this.#root = root;
    onAction(root, { dismiss: () => this.#show("", "") });
  }

  tell(text) {
    this.#show(text, "");
    this.#timer = setTimeout(() => fill(this.#root, { told: "" }), BRIEF_MS);
  }

  refuse(text) {
    this.#show("", text);
  }

  #show(told, refused) {
    clearTimeout(this.#timer);
    fill(this.#root, { told, refused, dismiss: Boolean(refused) });
  }
}
