// A card for each exercise, with its headline figures. The selected one also holds the details.

import { page } from "./api.js";
import { reveal } from "./clips.js";
import { fill, onAction, optional, showList, slot } from "./dom.js";
import { exerciseFigure, exerciseLink } from "./figures.js";
import { clock, exerciseName, number, percent, say, seconds, words } from "./format.js";

export function startExerciseList(root, details, desk) {
  const { store, selection, player } = desk;
  const list = slot(root, "exercises");
  const exerciseOf = (button) => store.review.exercises[[...list.children].indexOf(button.closest(".exercise"))];
  let revealed = {};

  function show() {
    const { exercises } = store.review;
    fill(root, { "no-exercises": !exercises.length });
    showList(list, "exercise-card", exercises.map((each) => card(each, each === selection.exercise)));

    const chosen = list.children[exercises.indexOf(selection.exercise)];
    details.hidden = !chosen;
    if (chosen && details.parentElement !== chosen) chosen.append(details);
    if (chosen) scrollTo(chosen);
  }

  /** Scrolls the list alone, never the page, and only when the selection has moved. */
  function scrollTo(chosen) {
    const [id, number] = [selection.exercise.id, selection.repetition?.number];
    if (id !== revealed.id || (!number && revealed.number)) root.scrollTop = chosen.offsetTop;
    if (number && (id !== revealed.id || number !== revealed.number)) {
      const [row, frame] = [chosen.querySelector("tr[aria-current]"), root].map((each) => each.getBoundingClientRect());
      root.scrollTop += Math.max(0, row.bottom - frame.bottom) + Math.min(0, row.top - frame.top);
    }
    revealed = { id, number };
  }

  onAction(list, {
    open(button) {
      const exercise = exerciseOf(button);
      if (exercise === selection.exercise && !selection.repetition) return selection.choose();
      reveal(desk, exercise);
      player.show(exercise.start_s);
    },
  });
  selection.addEventListener("change", show);
}

function card(exercise, chosen) {
  const { measures, machine, prescribed, standing } = exercise;
  const whole = (textContent, { reason }) => ({ textContent, href: exerciseLink(exercise), title: words.reasons[reason] ?? "" });
  const doubts = exercise.repetitions.filter(({ doubt }) => doubt).length + (exercise.doubt ? 1 : 0);
  const [state, label] = exercise.excluded
    ? ["", words.ranges.exclude]
    : doubts && page.can_edit
      ? ["doubt", say("to_check", { count: doubts })]
      : [standing === "confirmed" ? "done" : "", words.standings[standing]];
  const corrected = machine && ["count", "time_s"].some((name) => machine[name].value !== measures[name].value);

  return {
    open: { ariaExpanded: chosen },
    name: exerciseName(exercise),
    hand: { textContent: words.hands[exercise.side], className: `hand ${exercise.side}` },
    facts: [clock(exercise.start_s), prescribed && say("prescribed", { count: prescribed })].filter(Boolean).join(" · "),
    state: { textContent: label, className: `badge ${state}` },
    figures: !exercise.excluded,
    count: whole(number(measures.count.value, 0), measures.count),
    success: whole(
      measures.attempts && measures.count.value !== null
        ? say("success", { count: measures.count.value, attempts: measures.attempts })
        : number(null),
      measures.success,
    ),
    time: exerciseFigure(exercise, "time_s"),
    coverage: whole(percent(measures.coverage.value), measures.coverage),
    reason: optional(!exercise.excluded && words.reasons[measures.count.reason ?? measures.time_s.reason]),
    machine: optional(
      corrected && say("machine", { count: number(machine.count.value, 0), time: seconds(machine.time_s.value) }),
    ),
  };
}
