// Each measure as a link to the footage behind it.

import { clipLink } from "./clips.js";
import { number, seconds, words } from "./format.js";
import { extent, nearest } from "./times.js";

const REACH = ["start_s", "contact_s"];

/** For each measure: the events between which it is taken, and how it reads. */
export const MEASURES = {
  time_s: [["start_s", "release_s"], seconds],
  reach_s: [REACH, seconds],
  hold_s: [["contact_s", "release_s"], seconds],
  return_s: [["release_s", "end_s"], seconds],
  opening: [REACH, (value) => number(value, 2)],
  sparc: [REACH, (value) => number(value, 2)],
};

/** The properties of a link that shows one repetition's measure, and plays the phase that it is taken from. */
export function repetitionFigure(side, repetition, name) {
  const [[from, to], format] = MEASURES[name];
  const { value, reason } = repetition.measures[name] ?? {};
  const [firstS, lastS] = extent(repetition);
  const href = clipLink(side, repetition[from] ?? firstS, repetition[to] ?? lastS);
  return { textContent: format(value), href, title: words.reasons[reason] ?? "" };
}

/** The same for an exercise's median (`value`), `low` or `high`: it plays the repetition nearest to that figure. */
export function exerciseFigure(exercise, name, which = "value") {
  const { [which]: value, reason } = exercise.measures[name];
  const measured = exercise.repetitions.filter((each) => each.counted && each.measures[name].value !== null);
  const example = nearest(measured, (each) => Math.abs(each.measures[name].value - value));
  const href = example ? repetitionFigure(exercise.side, example, name).href : exerciseLink(exercise);
  return { textContent: MEASURES[name][1](value), href, title: words.reasons[reason] ?? "" };
}

export const exerciseLink = ({ side, start_s, end_s }) => clipLink(side, start_s, end_s);
