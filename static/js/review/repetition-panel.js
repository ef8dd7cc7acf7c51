// The selected repetition, and all that can be done to it.

import { fill, onAction, optional, slot } from "./dom.js";
import { repetitionFigure } from "./figures.js";
import { exerciseName, say, words } from "./format.js";

export function startRepetitionPanel(root, { store, selection, player }, moveOn) {
  const grasp = slot(root, "grasp-type");
  const correct = (...request) => store.correctRepetition(selection.exercise, selection.repetition, ...request);
  const change = (values) => correct("PATCH", "", values);

  selection.addEventListener("change", () => {
    const { exercise, repetition } = selection;
    root.hidden = !repetition;
    if (!repetition) return;
    const { side, repetitions } = exercise;
    fill(root, {
      title: say("repetition", { number: repetition.number, exercise: exerciseName(exercise) }),
      hand: { textContent: words.hands[side], className: `hand ${side}` },
      doubt: optional(words.doubts[repetition.doubt]),
      merge: { disabled: repetition.number === repetitions.length },
      download: { href: repetition.clip_url ?? "", hidden: repetition.excluded },
      ...Object.fromEntries(["time_s", "opening", "sparc"].map((name) => [name, repetitionFigure(side, repetition, name)])),
    });
    grasp.value = repetition.grasp_type;
    for (const button of root.querySelectorAll("[data-outcome]")) {
      button.ariaPressed = button.dataset.outcome === repetition.outcome;
    }
  });

  grasp.addEventListener("change", () => change({ grasp_type: grasp.value }));
  onAction(root, {
    outcome: ({ dataset }) => change({ outcome: dataset.outcome }),
    "set-event": ({ dataset }) => change({ [dataset.event]: player.snapped() }),
    approve: async () => (await change({})) && moveOn(),
    split: () => correct("POST", "split/", { at_s: player.snapped() }),
    merge: () => correct("POST", "merge/"),
    delete: () => correct("DELETE"),
  });
}
