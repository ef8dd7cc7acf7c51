// The review as the server last gave it, and the corrections on their way there.

import { page, request } from "./api.js";
import { extent } from "./times.js";

/**
 * Fires "change" with each new review: after "ranges" if those differ, and before "corrected" if this page made it.
 * Fires "refused", with the reason, for a correction that was not saved.
 */
export class Store extends EventTarget {
  #queue = Promise.resolve();
  #waiting = 0;
  #refusals = 0;

  constructor(review) {
    super();
    this.review = review;
    addEventListener("beforeunload", (event) => this.#waiting && event.preventDefault());
  }

  exercise(id) {
    return this.review.exercises.find((exercise) => exercise.id === id);
  }

  correctRecording(method, path, body) {
    return this.#correct(method, () => `recordings/${page.recording}/${path}`, body);
  }

  correctExercise({ id }, method, path = "", body = undefined) {
    return this.#correct(method, () => this.exercise(id) && `exercises/${id}/${path}`, body);
  }

  /** Its number is looked up when its turn comes, since a correction ahead of it may renumber or delete it. */
  correctRepetition({ id }, repetition, method, path = "", body = undefined) {
    const middleS = (([firstS, lastS]) => (firstS + lastS) / 2)(extent(repetition));
    const isIt = (each) => String(extent(each)) === String(extent(repetition));
    const holdsIt = (each) => extent(each)[0] <= middleS && middleS <= extent(each)[1];
    const address = () => {
      const repetitions = this.exercise(id)?.repetitions ?? [];
      const found = repetitions.find(isIt) ?? repetitions.find(holdsIt);
      return found && `exercises/${id}/repetitions/${found.number}/${path}`;
    };
    return this.#correct(method, address, body);
  }

  /** Resolves once every correction so far has been answered. */
  settled() {
    return this.#queue;
  }

  async reload() {
    this.#take(await request("GET", `recordings/${page.recording}/review/`));
  }

  /** One at a time, each on the version that the last one made. Resolves to whether it was saved. */
  #correct(method, address, body) {
    const refusals = this.#refusals;
    this.#waiting++;
    this.#queue = this.#queue
      .then(() => refusals === this.#refusals && Boolean(address()) && this.#send(method, address(), body))
      .finally(() => this.#waiting--);
    return this.#queue;
  }

  async #send(method, path, body) {
    const { version } = this.review;
    let review;
    try {
      review = await request(method, `${path}?version=${version}`, body);
    } catch (error) {
      // Those behind it in the queue were made in the belief that it would be saved, so they are dropped.
      if (error.status === 409) await this.reload().catch(() => {});
      else this.#take(this.review);
      this.#refusals++;
      this.dispatchEvent(new CustomEvent("refused", { detail: error.message }));
      return false;
    }
    this.#take(review);
    if (review.version !== version) this.dispatchEvent(new Event("corrected"));
    return true;
  }

  #take(review) {
    const rangesMoved = JSON.stringify(review.ranges) !== JSON.stringify(this.review.ranges);
    this.review = review;
    if (rangesMoved) this.dispatchEvent(new Event("ranges"));
    this.dispatchEvent(new Event("change"));
  }
}
