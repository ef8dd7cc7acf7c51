// What the clinician is working on: an exercise, perhaps one of its repetitions, or a range of time.

import { extent, moment, nearest } from "./times.js";

/** Fires "change" when it changes, and whenever the review does, so that one listener keeps a view fresh. */
export class Selection extends EventTarget {
  exercise = null;
  repetition = null;
  range = null; // {start_s, end_s}
  #store;

  constructor(store) {
    super();
    this.#store = store;
    store.addEventListener("change", () => this.#findAgain());
  }

  choose(exercise = null, repetition = null) {
    this.#set({ exercise, repetition, range: null });
  }

  chooseRange(oneS, otherS) {
    this.#set({ repetition: null, range: { start_s: Math.min(oneS, otherS), end_s: Math.max(oneS, otherS) } });
  }

  /** Chooses the hand's exercise at a time, and its repetition there if it has one. Returns whether there is one. */
  chooseAt(side, timeS, slackS = 0) {
    const within = ([firstS, lastS]) => firstS - slackS <= timeS && timeS <= lastS + slackS;
    const exercises = this.#store.review.exercises.filter((each) => each.side === side);
    const hits = exercises.flatMap((exercise) =>
      exercise.repetitions.filter((each) => within(extent(each))).map((repetition) => ({ exercise, repetition })),
    );
    const hit = nearest(hits, ({ repetition }) => Math.abs((extent(repetition)[0] + extent(repetition)[1]) / 2 - timeS));
    this.choose(hit?.exercise ?? exercises.find((each) => within([each.start_s, each.end_s])), hit?.repetition);
    return Boolean(this.exercise);
  }

  /** Lets go of the range or the repetition or, with neither, the exercise. */
  loosen() {
    this.choose(this.range || this.repetition ? this.exercise : null);
  }

  #findAgain() {
    const exercise = this.#store.exercise(this.exercise?.id) ?? null;
    let repetition = null;
    if (exercise && this.repetition) {
      const [firstS, lastS] = extent(this.repetition);
      const sameCount = exercise.repetitions.length === this.exercise.repetitions.length;
      repetition = sameCount
        ? exercise.repetitions[this.repetition.number - 1]
        : exercise.repetitions.find((each) => firstS <= moment(each) && moment(each) <= lastS);
    }
    this.#set({ exercise, repetition: repetition ?? null });
  }

  #set(values) {
    Object.assign(this, values);
    this.dispatchEvent(new Event("change"));
  }
}
