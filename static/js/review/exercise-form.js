// Changing the selected exercise. Each field saves as soon as it changes.

import { fill, onAction, optional } from "./dom.js";
import { exerciseName, words } from "./format.js";

export function startExerciseForm(root, { store, selection, player }, moveOn) {
  const form = root.querySelector("form");
  const { name, own_name: ownName, side, prescribed, unable } = form.elements;
  const another = name.querySelector("[data-another]");
  const correct = (...request) => store.correctExercise(selection.exercise, ...request);
  let shown;

  selection.addEventListener("change", () => {
    const { exercise } = selection;
    if (!exercise) return;
    const typing = (field) => field === document.activeElement && exercise.id === shown;
    if (![...name.options].some((option) => option.value === exercise.name)) {
      another.before(new Option(exerciseName(exercise), exercise.name));
    }
    if (!typing(ownName)) name.value = exercise.name;
    if (!typing(prescribed)) prescribed.value = exercise.prescribed ?? "";
    side.value = exercise.side;
    unable.checked = exercise.unable;
    shown = exercise.id;

    const superseded = exercise.doubt === "new_analysis";
    fill(root, {
      "own-name": another.selected,
      "exercise-doubt": optional(words.doubts[exercise.doubt]),
      proposal: superseded,
      confirm: exercise.standing !== "confirmed" && !superseded,
      revert: Boolean(store.review.model),
    });
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    document.activeElement.blur();
  });
  form.addEventListener("change", ({ target }) => {
    if (target === name && another.selected) {
      fill(root, { "own-name": true });
      ownName.value = "";
      return ownName.focus();
    }
    if (!target.reportValidity()) return;
    const changes = {
      name: { name: name.value },
      own_name: { name: ownName.value },
      side: { side: side.value },
      prescribed: { prescribed: prescribed.value ? prescribed.valueAsNumber : null },
      unable: { unable: unable.checked },
    };
    store.correctExercise({ id: shown }, "PATCH", "", changes[target.name]);
  });

  onAction(root, {
    confirm: async () => (await correct("POST", "confirm/")) && moveOn(),
    settle: ({ dataset }) => correct("POST", "proposal/", { accept: "accept" in dataset }),
    "split-exercise": () => correct("POST", "split/", { at_s: player.snapped() }),
    "merge-exercises": () => correct("POST", "merge/"),
    "delete-exercise": () => correct("DELETE"),
    "select-range": () => selection.chooseRange(selection.exercise.start_s, selection.exercise.end_s),
  });
}
