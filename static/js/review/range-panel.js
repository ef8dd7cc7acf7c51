// Choosing a range of time, what can be done over it, and the list of those done.

import { clipLink } from "./clips.js";
import { fill, onAction, showList, slot } from "./dom.js";
import { stretch, words } from "./format.js";

export function startRangePanel(root, { store, selection, player, view }) {
  const [panel, list] = [slot(root, "range-panel"), slot(root, "ranges")];

  selection.addEventListener("change", () => {
    panel.hidden = !selection.range;
    if (selection.range) fill(panel, { stretch: stretch(selection.range) });
    fill(root, { "ranges-card": store.review.ranges.length > 0 });
    showList(list, "range-row", store.review.ranges.map(row));
  });

  /** Until its other end is set, a range runs to that end of the video. */
  function setEnd({ dataset }) {
    const [timeS, { start_s = 0, end_s = view.durationS }] = [player.snapped(), selection.range ?? {}];
    if (dataset.event === "start_s") selection.chooseRange(timeS, end_s > timeS ? end_s : view.durationS);
    else selection.chooseRange(start_s < timeS ? start_s : 0, timeS);
  }

  onAction(root, {
    "range-end": setEnd,
    async "add-range"({ dataset: { kind, side } }) {
      if (await store.correctRecording("POST", "ranges/", { ...selection.range, kind, side })) selection.loosen();
    },
    async "add-exercise"({ dataset: { side } }) {
      const { range } = selection;
      if (!(await store.correctRecording("POST", "exercises/", { ...range, side }))) return;
      selection.chooseAt(side, (range.start_s + range.end_s) / 2);
      selection.choose(selection.exercise);
    },
    async "remove-range"(button) {
      list.inert = true; // The ranges after it are about to be renumbered.
      await store.correctRecording("DELETE", `ranges/${[...list.children].indexOf(button.closest("li")) + 1}/`);
      list.inert = false;
    },
  });
}

function row(range) {
  return {
    kind: words.ranges[range.kind] + (range.side ? ` · ${words.hands[range.side]}` : ""),
    stretch: { textContent: stretch(range), href: clipLink("none", range.start_s, range.end_s) },
  };
}
