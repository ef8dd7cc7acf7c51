// The grips on what is selected. Dragging one shows its frame in the video, and dropping it saves.

import { page } from "./api.js";
import { slot } from "./dom.js";
import { followPress, shareAcross } from "./drag.js";
import { clock } from "./format.js";
import { BAND, BARS, RULER, layOut } from "./lanes.js";
import { EVENTS, clamp, extent } from "./times.js";

const GAP_S = 0.01; // Kept between two grips, so that nothing shrinks to no length.

export function followHandles(track, { store, selection, player, view }) {
  const frame = slot(track, "grips");
  const grips = [...frame.querySelectorAll("[data-event]")];
  let dragged = null; // The times while they are being moved, and until they are saved.

  const subject = () => selection.range ?? selection.repetition ?? selection.exercise;
  const timesOf = (source) => Object.fromEntries(EVENTS.map((event) => [event, source[event] ?? null]));

  function place() {
    frame.hidden = !subject() || !page.can_edit;
    if (frame.hidden) return;
    const [times, layout] = [dragged ?? timesOf(subject()), layOut(store.review)];
    const [firstS, lastS] = extent(times);
    const lane = layout.lanes.find(({ side }) => side === selection.exercise?.side);
    const [top, height] = selection.range
      ? [RULER, layout.bottom - RULER]
      : selection.repetition
        ? [lane.top + BAND - 1, BARS]
        : [lane.top + 3, BAND];
    frame.dataset.kind = selection.range ? "range" : selection.repetition ? "repetition" : "exercise";
    const share = (timeS) => clamp(view.shareOf(timeS), -1, 2);
    const [left, width] = [share(firstS), share(lastS) - share(firstS)];
    Object.assign(frame.style, { left: `${left * 100}%`, width: `${width * 100}%`, top: `${top}px`, height: `${height}px` });

    for (const grip of grips) {
      const timeS = times[grip.dataset.event];
      grip.hidden = timeS === null;
      if (grip.hidden) continue;
      grip.style.left = `${((share(timeS) - left) / (width || 1)) * 100}%`;
      Object.assign(grip, { ariaValueNow: timeS, ariaValueMax: view.durationS, ariaValueText: clock(timeS, 2) });
    }
  }

  /** The times with one event moved, as far as its neighbours allow. */
  function withEvent(times, event, timeS) {
    const known = (events) => events.map((each) => times[each]).filter((each) => each !== null);
    const place = EVENTS.indexOf(event);
    const earliestS = Math.max(0, ...known(EVENTS.slice(0, place)).map((each) => each + GAP_S));
    const latestS = Math.min(view.durationS, ...known(EVENTS.slice(place + 1)).map((each) => each - GAP_S));
    return earliestS > latestS ? times : { ...times, [event]: clamp(timeS, earliestS, latestS) };
  }

  function shifted(times, byS) {
    const [firstS, lastS] = extent(times);
    const allowedS = clamp(byS, -firstS, view.durationS - lastS);
    return Object.fromEntries(EVENTS.map((event) => [event, times[event] === null ? null : times[event] + allowedS]));
  }

  function preview(times, event) {
    dragged = times;
    player.show(times[event] ?? extent(times)[0]);
    place();
  }

  async function save() {
    const [times, { exercise, repetition, range }] = [dragged, selection];
    const { start_s, end_s } = times;
    if (range) selection.chooseRange(start_s, end_s);
    else if (repetition) await store.correctRepetition(exercise, repetition, "PATCH", "", times);
    else await store.correctExercise(exercise, "PATCH", "", { start_s, end_s });
    if (dragged === times) forget();
  }

  function forget() {
    dragged = null;
    place();
  }

  frame.addEventListener("pointerdown", (down) => {
    const [event, times] = [down.target.dataset.event, dragged ?? timesOf(subject())];
    const timeOf = (pointer) => view.timeAt(shareAcross(track, pointer));
    const movedS = (pointer) => timeOf(pointer) - timeOf(down);
    down.preventDefault();
    followPress(down, {
      tap: () => player.show(times[event] ?? timeOf(down)),
      move: (pointer) =>
        preview(event ? withEvent(times, event, times[event] + movedS(pointer)) : shifted(times, movedS(pointer)), event),
      drop: save,
      cancel: forget,
    });
  });

  frame.addEventListener("keydown", async (key) => {
    const [direction, { event }] = [{ ArrowLeft: -1, ArrowRight: 1 }[key.key], key.target.dataset];
    if (!direction) return;
    key.preventDefault();
    const times = dragged ?? timesOf(subject());
    const timeS = await player.screen.frames.beside(times[event], direction, view.durationS);
    preview(withEvent(times, event, timeS ?? times[event]), event);
    save();
  });

  for (const source of [selection, view]) source.addEventListener("change", place);
}
