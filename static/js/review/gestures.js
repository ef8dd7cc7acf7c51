// What pressing, dragging, pinching and scrolling on the timeline do.

import { page } from "./api.js";
import { followPress, shareAcross } from "./drag.js";
import { BAND, BARS, RULER, layOut } from "./lanes.js";

const WHEEL_PER_DOUBLING = 150;
const REACH = 4; // Pixels beside a repetition that still choose it.

export function followGestures(canvas, track, { store, selection, player, view }) {
  const timeOf = (event) => view.timeAt(shareAcross(canvas, event));
  const fingers = new Map();
  let abandonPress;

  const scrub = (event) => player.show(timeOf(event));
  const centre = (event) => view.set(shareAcross(canvas, event) * view.durationS - view.lengthS / 2);

  function choose(event, { side, top }, y) {
    const timeS = timeOf(event);
    if (y < top + BAND + BARS) selection.chooseAt(side, timeS, (REACH / canvas.clientWidth) * view.lengthS);
    if (y < top + BAND) selection.choose(selection.exercise);
    player.show(timeS);
  }

  function press(down) {
    const y = down.clientY - canvas.getBoundingClientRect().top;
    const lane = layOut(store.review).lanes.find(({ bottom }) => y < bottom);
    if (y < RULER) return followPress(down, { move: scrub, tap: scrub });
    if (!lane) return followPress(down, { move: centre, tap: centre });
    const fromS = timeOf(down);
    return followPress(down, {
      tap: (event) => choose(event, lane, y),
      move: (event) => {
        if (page.can_edit) selection.chooseRange(fromS, timeOf(event));
        scrub(event);
      },
    });
  }

  /** The moments under the two fingers stay under them. */
  function pinch() {
    const [one, other] = fingers.values();
    const lengthS = (one.timeS - other.timeS) / (one.share - other.share);
    if (lengthS > 0 && Number.isFinite(lengthS)) view.set(one.timeS - one.share * lengthS, lengthS);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, { timeS: timeOf(event), share: shareAcross(canvas, event) });
    abandonPress?.();
    if (fingers.size === 1) abandonPress = press(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    fingers.get(event.pointerId).share = shareAcross(canvas, event);
    if (fingers.size === 2) pinch();
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => fingers.delete(event.pointerId));

  // A plain wheel still scrolls the page. A touchpad's pinch arrives as a wheel with Ctrl.
  track.addEventListener("wheel", (event) => {
    const sideways = event.shiftKey ? event.deltaX || event.deltaY : event.deltaX;
    if (event.ctrlKey || event.metaKey) view.zoom(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), timeOf(event));
    else if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY)) {
      view.set(view.startS + (sideways / canvas.clientWidth) * view.lengthS);
    } else return;
    event.preventDefault();
  }, { passive: false });
}
