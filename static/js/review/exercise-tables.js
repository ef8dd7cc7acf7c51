// The selected exercise's medians, and a row for each of its repetitions.

import { clipLink } from "./clips.js";
import { fill, onAction, optional, showList, slot } from "./dom.js";
import { MEASURES, exerciseFigure, repetitionFigure } from "./figures.js";
import { say, words } from "./format.js";
import { clamp, extent } from "./times.js";

const COLUMNS = ["time_s", "reach_s", "hold_s", "return_s"];
const PAGE_ROWS = 25; // More than an exercise usually has. Hundreds of rows would slow every correction.

export function startExerciseTables(root, { selection }) {
  const rows = slot(root, "repetitions");
  let [listed, first] = [null, 0];

  function showRows() {
    const { exercise, repetition } = selection;
    const total = exercise.repetitions.length;
    first = clamp(first, 0, pageStart(Math.max(0, total - 1)));
    const shown = exercise.repetitions.slice(first, first + PAGE_ROWS);
    showList(rows, "repetition-row", shown.map((each) => row(exercise.side, each)));
    shown.forEach((each, place) => (rows.children[place].ariaCurrent = each === repetition ? "true" : null));
    fill(root, {
      pages: total > PAGE_ROWS,
      page: say("page", { first: first + 1, last: first + shown.length, total }),
      earlier: { disabled: first === 0 },
      later: { disabled: first + PAGE_ROWS >= total },
    });
  }

  selection.addEventListener("change", () => {
    const { exercise, repetition } = selection;
    if (!exercise) return;
    if (repetition) first = pageStart(repetition.number - 1);
    else if (exercise.id !== listed?.id) first = 0;
    if (exercise !== listed) {
      listed = exercise;
      fill(root, { measured: exercise.repetitions.length > 0, grasp: words.grasps[exercise.measures.grasp_type] });
      showList(slot(root, "medians"), "median-row", Object.keys(MEASURES).map((name) => median(exercise, name)));
    }
    showRows();
  });
  onAction(root, {
    "turn-page"({ dataset }) {
      first += PAGE_ROWS * Number(dataset.by);
      showRows();
    },
  });
}

const pageStart = (place) => place - (place % PAGE_ROWS);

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
