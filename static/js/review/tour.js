// The way through a recording: first what the analysis is doubtful of, then what is still to be confirmed.

import { page } from "./api.js";
import { play, reveal } from "./clips.js";
import { fill, onAction } from "./dom.js";
import { say, words } from "./format.js";
import { extent } from "./times.js";

const startOf = ({ exercise, repetition }) => (repetition ? extent(repetition)[0] : exercise.start_s);
const stopsIn = (exercise) => exercise.repetitions.map((repetition) => ({ exercise, repetition }));

/** In order of time, with each exercise's repetitions before the exercise itself. */
export function doubtsOf({ exercises }) {
  return exercises.flatMap((exercise) => [
    ...stopsIn(exercise).filter(({ repetition }) => repetition.doubt),
    ...(exercise.doubt ? [{ exercise, repetition: null }] : []),
  ]);
}

export class Tour {
  #desk;

  constructor(root, desk) {
    this.#desk = desk;
    desk.selection.addEventListener("change", () => this.#show(root));
    onAction(root, { "next-stop": () => this.next(), neighbour: ({ dataset }) => this.#neighbour(Number(dataset.by)) });
  }

  /** Goes to the first stop, paused. A viewer starts at the beginning. */
  start() {
    const { selection, store, player } = this.#desk;
    const stop = doubtsOf(store.review).find(({ repetition }) => repetition) ?? this.#stops()[0];
    if (!stop || !page.can_edit) return selection.choose(store.review.exercises[0]);
    reveal(this.#desk, stop.exercise, stop.repetition);
    player.show(startOf(stop));
  }

  /** Goes to the stop after the selection, or back to the first. */
  next() {
    const { selection, store, player } = this.#desk;
    const rank = ({ exercise, repetition }) => [store.review.exercises.indexOf(exercise), repetition?.number ?? Infinity];
    const [place, number] = rank(selection);
    const stops = this.#stops();
    const isLater = ([itsPlace, itsNumber]) => itsPlace > place || (itsPlace === place && itsNumber > number);
    const stop = stops.find((each) => isLater(rank(each))) ?? stops[0];
    if (!stop) return selection.choose(selection.exercise);
    if (stop.repetition) return play(this.#desk, stop.exercise, stop.repetition);
    reveal(this.#desk, stop.exercise);
    player.show(startOf(stop));
  }

  #unconfirmed() {
    return this.#desk.store.review.exercises.filter(({ standing, excluded }) => standing !== "confirmed" && !excluded);
  }

  #stops() {
    const doubts = doubtsOf(this.#desk.store.review);
    return doubts.length ? doubts : this.#unconfirmed().map((exercise) => ({ exercise, repetition: null }));
  }

  #neighbour(direction) {
    const { selection, store, player } = this.#desk;
    const all = store.review.exercises.flatMap(stopsIn).sort((one, other) => startOf(one) - startOf(other));
    const place = all.findIndex(({ repetition }) => repetition === selection.repetition);
    const byPlayhead = () =>
      direction > 0 ? all.find((each) => startOf(each) >= player.timeS - 0.01) : all.findLast((each) => startOf(each) < player.timeS);
    const stop = place < 0 ? byPlayhead() : all[place + direction];
    if (stop) play(this.#desk, stop.exercise, stop.repetition);
  }

  #show(root) {
    const { review } = this.#desk.store;
    const [doubts, unconfirmed] = [doubtsOf(review).length, this.#unconfirmed().length];
    fill(root, {
      tour: { hidden: !page.can_edit || !review.exercises.length, className: `tour ${doubts ? "doubt" : ""}` },
      "tour-state": doubts
        ? say("to_check", { count: doubts })
        : unconfirmed
          ? say("to_confirm", { count: unconfirmed })
          : words.all_confirmed,
      "tour-next": doubts + unconfirmed > 0,
    });
  }
}
