// The lower part of a lane: the hand's speed and opening, and the gaps where it was not found.

import { words } from "./format.js";
import { BAND, BARS } from "./lanes.js";

const WIDEST_OPENING = 2; // palm lengths
const FAST_QUANTILE = 0.98; // A jump of the track above this does not flatten the rest.
const SLOWEST_SCALE = 2; // Hand sizes a second: a resting hand's jitter stays low.

export function paintCurves(pen, lane, curves, whyNone) {
  const [top, bottom] = [lane.top + BAND + BARS + 4, lane.bottom - 2];
  if (!curves?.time_s.length) {
    pen.text(whyNone, 8, (top + bottom) / 2, "muted", pen.width);
    return;
  }
  const { time_s: timesS, tracked, speed, opening } = curves;
  const halfS = timesS.length > 1 ? (timesS[1] - timesS[0]) / 2 : timesS[0];
  const inView = (place) => pen.shows(timesS[place] - 2 * halfS, timesS[place] + 2 * halfS);

  for (const run of runs(timesS.length, (place) => inView(place) && !tracked[place])) {
    const [x, width] = pen.span(timesS[run[0]] - halfS, timesS[run.at(-1)] + halfS);
    pen.hatch(x, top, width, bottom - top);
    const left = Math.max(x, 0) + 7;
    pen.text(words.not_found, left, (top + bottom) / 2, "muted", x + width - left);
  }

  const lines = (values, highest) =>
    runs(timesS.length, (place) => inView(place) && values[place] !== null).map((run) =>
      run.map((place) => [pen.x(timesS[place]), bottom - Math.min(1, values[place] / highest) * (bottom - top)]),
    );
  const speeds = speed.filter((value) => value !== null).sort((one, other) => one - other);
  const fastest = Math.max(SLOWEST_SCALE, speeds[Math.floor(speeds.length * FAST_QUANTILE)] ?? 0);
  for (const points of lines(speed, fastest)) pen.area(points, bottom, lane.side);
  for (const points of lines(opening, WIDEST_OPENING)) pen.line(points, "ink");
}

/** The unbroken runs of places below `length` for which `holds` is true. */
function runs(length, holds) {
  const found = [];
  for (let place = 0; place < length; place++) {
    if (!holds(place)) continue;
    if (found.at(-1)?.at(-1) === place - 1) found.at(-1).push(place);
    else found.push([place]);
  }
  return found;
}
