// Keeps the timeline's picture, playhead and zoom in step with everything else.

import { Curves } from "./curves.js";
import { fill, onAction, slot } from "./dom.js";
import { followGestures } from "./gestures.js";
import { followHandles } from "./handles.js";
import { layOut } from "./lanes.js";
import { paint } from "./paint.js";

const ZOOM_STEP = 2;

export function startTimeline(root, desk) {
  const { store, selection, player, view } = desk;
  const [canvas, track, playhead] = [root.querySelector("canvas"), slot(root, "track"), slot(root, "playhead")];
  const curves = new Curves(view);
  let scheduled = false;

  function repaint() {
    if (scheduled) return;
    scheduled = true;
    requestAnimationFrame(() => {
      scheduled = false;
      const layout = layOut(store.review);
      fill(root, { "unknown-lane": layout.lanes.length > 2 });
      paint(canvas, { review: store.review, layout, view, curves, selection });
    });
  }

  function placePlayhead() {
    playhead.style.left = `${view.shareOf(player.timeS) * 100}%`;
    Object.assign(track.dataset, { startS: view.startS, endS: view.endS });
  }

  for (const source of [selection, view]) source.addEventListener("change", repaint);
  curves.addEventListener("load", repaint);
  new ResizeObserver(repaint).observe(track);
  view.addEventListener("change", placePlayhead);
  player.addEventListener("time", () => {
    if (!track.matches(":active")) view.follow(player.timeS);
    placePlayhead();
  });
  onAction(root.parentElement, {
    zoom: ({ dataset }) => view.zoom(ZOOM_STEP ** Number(dataset.by), player.timeS),
    whole: () => view.set(0, view.durationS),
  });
  followGestures(canvas, track, desk);
  followHandles(track, desk);
  placePlayhead();

  if (store.review.model) {
    store.addEventListener("ranges", () => curves.load());
    // After the first hands, which are wanted sooner and have the server read the run.
    player.screen.frames.addEventListener("load", () => curves.load(), { once: true });
  }
}
