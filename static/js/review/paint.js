// Draws the timeline. It holds no state, and reads its colours from the stylesheet.

import { clock, exerciseName, words } from "./format.js";
import { BAND, BARS, RULER } from "./lanes.js";
import { paintCurves } from "./paint-curves.js";
import { Pen } from "./pen.js";
import { extent } from "./times.js";

const TICKS_S = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];
const TICK_SPACING = 72;
const PHASES = [
  ["start_s", "contact_s", 0.45],
  ["contact_s", "release_s", 1],
  ["release_s", "end_s", 0.2],
];

export function paint(canvas, { review, layout, view, curves, selection }) {
  const pen = new Pen(canvas, layout.height, view);
  const whyNoCurves = !review.model ? words.reasons.not_analysed : curves.failed ? words.no_curves : "";
  paintRuler(pen, view, layout);
  for (const lane of layout.lanes) {
    pen.box(0, lane.top, pen.width, 1, "line");
    if (lane.side !== "unknown") paintCurves(pen, lane, curves.inView?.[lane.side], whyNoCurves);
    for (const exercise of review.exercises) {
      if (exercise.side === lane.side && pen.shows(exercise.start_s, exercise.end_s)) {
        paintExercise(pen, lane, exercise, selection);
      }
    }
  }
  for (const range of review.ranges) paintRange(pen, layout, range);
  paintOverview(pen, layout, review, view);
}

function paintRuler(pen, view, { bottom }) {
  const stepS = TICKS_S.find((each) => (each / view.lengthS) * pen.width >= TICK_SPACING) ?? TICKS_S.at(-1);
  pen.box(0, 0, pen.width, RULER, "ground");
  for (let tick = Math.ceil(view.startS / stepS); tick * stepS <= view.endS; tick++) {
    const x = Math.round(pen.x(tick * stepS));
    pen.box(x, RULER - 7, 1, 7, "line-strong");
    pen.box(x, RULER, 1, bottom - RULER, "line", { alpha: 0.5 });
    pen.text(clock(tick * stepS, stepS < 1 ? 1 : 0), x + 4, RULER / 2, "muted", pen.width - x - 4);
  }
}

function paintExercise(pen, { side, top }, exercise, selection) {
  const chosen = exercise.id === selection.exercise?.id;
  const [x, width] = pen.span(exercise.start_s, exercise.end_s);
  pen.box(x, top + 3, width, BAND + BARS - 2, side, { alpha: chosen ? 0.16 : 0.08, radius: 5 });
  if (chosen) pen.outline(x, top + 3, width, BAND + BARS - 2, side, { radius: 5 });
  const label = `${exercise.standing === "confirmed" ? "✓ " : ""}${exerciseName(exercise)}`;
  const left = Math.max(x, 0) + 7;
  pen.text(label, left, top + 3 + BAND / 2 - 1, exercise.doubt ? "doubt" : "ink", x + width - left, 600);

  for (const repetition of exercise.repetitions) {
    if (pen.shows(...extent(repetition))) {
      const isChosen = chosen && repetition.number === selection.repetition?.number;
      paintRepetition(pen, side, top + BAND + 2, repetition, isChosen);
    }
  }
}

/** One that does not count is grey, so that the bars in colour are the count. */
function paintRepetition(pen, side, top, repetition, chosen) {
  const height = BARS - 6;
  const [x, width] = pen.span(...extent(repetition));
  const colour = repetition.counted ? side : "unknown";
  pen.box(x, top, width, height, colour, { alpha: 0.15 });
  for (const [from, to, alpha] of PHASES) {
    if (repetition[from] === null || repetition[to] === null) continue;
    const [phaseX, phaseWidth] = pen.span(repetition[from], repetition[to]);
    pen.box(phaseX, top, phaseWidth, height, colour, { alpha });
    if (alpha === 1) {
      const ink = colour === "left" ? "surface" : "ink";
      pen.text(String(repetition.number), phaseX + 7, top + height / 2, ink, phaseWidth - 8, 600);
    }
  }
  if (chosen) pen.outline(x - 1, top - 1, width + 2, height + 2, "ink", { radius: 2, line: 2 });
  if (repetition.doubt) pen.flag(x + width / 2, top - 1, "doubt");
}

function paintRange(pen, layout, { kind, side, start_s, end_s }) {
  const [x, width] = pen.span(start_s, end_s);
  const { top, bottom } = layout.lanes.find((lane) => lane.side === side) ?? { top: RULER, bottom: layout.bottom };
  if (kind === "swap") {
    pen.box(x, RULER - 3, width, 4, "accent");
    pen.box(x, top, width, bottom - top, "accent", { alpha: 0.05 });
  } else {
    pen.box(x, top, width, bottom - top, kind === "exclude" ? "line" : "ground", { alpha: 0.85 });
  }
  for (const edge of [x, x + width - 1]) pen.box(edge, top, 1, bottom - top, kind === "swap" ? "accent" : "muted");
  const left = Math.max(x, 0) + 7;
  pen.text(words.ranges[kind], left, bottom - 11, "ink", x + width - left, 600);
}

/** The whole video, with the stretch in view framed. */
function paintOverview(pen, { bottom: top, height: bottom }, review, view) {
  const span = (startS, endS) => [startS, endS - startS].map((each) => (each / view.durationS) * pen.width);
  const [viewX, viewWidth] = span(view.startS, view.endS);
  pen.box(0, top, pen.width, bottom - top, "ground");
  pen.box(0, top, pen.width, 1, "line");
  pen.box(viewX, top + 3, Math.max(4, viewWidth), bottom - top - 5, "surface", { radius: 4 });
  for (const exercise of review.exercises) {
    const [x, width] = span(exercise.start_s, exercise.end_s);
    const y = top + (exercise.side === "left" ? 7 : 12);
    pen.box(x, y, Math.max(2, width), 4, exercise.excluded ? "line-strong" : exercise.side, { radius: 2 });
    for (const { doubt, ...times } of exercise.repetitions) {
      if (doubt) pen.box(span(...extent(times))[0], y - 2, 2, 8, "doubt");
    }
  }
  pen.outline(viewX + 1, top + 3, Math.max(4, viewWidth - 2), bottom - top - 5, "muted", { radius: 4 });
}
