// The selected exercise's medians, and a row for each of its repetitions.

import { clipLink } from "./clips.js";
import { fill, optional, showList, slot } from "./dom.js";
import { MEASURES, exerciseFigure, repetitionFigure } from "./figures.js";
import { say, words } from "./format.js";
import { extent } from "./times.js";

const COLUMNS = ["time_s", "reach_s", "hold_s", "return_s"];

export function startExerciseTables(root, { selection }) {
  const rows = slot(root, "repetitions");
  let listed;

  selection.addEventListener("change", () => {
    const { exercise, repetition } = selection;
    if (!exercise) return;
    if (exercise !== listed) {
      listed = exercise;
      fill(root, { measured: exercise.repetitions.length > 0, grasp: words.grasps[exercise.measures.grasp_type] });
      showList(slot(root, "medians"), "median-row", Object.keys(MEASURES).map((name) => median(exercise, name)));
      showList(rows, "repetition-row", exercise.repetitions.map((each) => row(exercise.side, each)));
    }
    rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (repetition) rows.children[repetition.number - 1].ariaCurrent = "true";
  });
}

function median(exercise, name) {
  const { n, reason } = exercise.measures[name];
  return {
    label: words.measures[name],
    value: exerciseFigure(exercise, name),
    range: n > 1,
    low: exerciseFigure(exercise, name, "low"),
    high: exerciseFigure(exercise, name, "high"),
    n: n ? String(n) : "",
    reason: optional(words.reasons[reason]),
  };
}

function row(side, repetition) {
  const { number, outcome, counted, excluded, doubt } = repetition;
  const cutOff = outcome === "completed" && !counted;
  return {
    play: { textContent: number, href: clipLink(side, ...extent(repetition)), ariaLabel: say("play", { number }) },
    outcome: {
      textContent: excluded ? words.ranges.exclude : cutOff ? words.cut_off : words.outcomes[outcome],
      className: counted ? "" : "uncounted",
    },
    doubt: Boolean(doubt),
    ...Object.fromEntries(COLUMNS.map((name) => [name, repetitionFigure(side, repetition, name)])),
  };
}
