// Adding a repetition by hand: one press at each of its four events, with the video playing or paused.

import { fill, onAction, showList, slot } from "./dom.js";
import { say, words } from "./format.js";
import { BAND, layOut } from "./lanes.js";
import { EVENTS } from "./times.js";

export function startMarking(root, { store, selection, player, view }, messages) {
  const panel = slot(root, "marking-panel");
  let [side, marksS] = [null, []];

  function show() {
    panel.hidden = !marksS.length;
    const top = layOut(store.review).lanes.find((lane) => lane.side === side)?.top + BAND;
    const places = marksS.map((timeS) => ({ left: `${view.shareOf(timeS) * 100}%`, top: `${top}px` }));
    showList(slot(root, "marks"), "mark", places, (element, place) => Object.assign(element.style, place));
    if (panel.hidden) return;
    fill(panel, {
      hand: { textContent: words.hands[side], className: `hand ${side}` },
      next: say("mark", { event: words.events[EVENTS[marksS.length]] }),
      "failed-grasp": marksS.length === 2,
      "no-return": marksS.length === 3,
    });
    [...slot(panel, "steps").children].forEach((step, place) => {
      step.classList.toggle("done", place < marksS.length);
      step.ariaCurrent = place === marksS.length ? "step" : null;
    });
  }

  function mark(hand) {
    const timeS = player.snapped();
    if (hand !== side) [side, marksS] = [hand, []];
    if (timeS <= marksS.at(-1)) return messages.refuse(words.mark_later);
    if (!marksS.length) selection.choose(selection.exercise);
    marksS.push(timeS);
    if (marksS.length === EVENTS.length) finish("completed");
    else show();
  }

  async function finish(outcome) {
    const [hand, timesS] = [side, marksS];
    const times = Object.fromEntries(timesS.map((timeS, place) => [EVENTS[place], timeS]));
    cancel();
    const saved = await store.correctRecording("POST", "repetitions/", { ...times, side: hand, outcome });
    if (saved && !marksS.length) selection.chooseAt(hand, (timesS[0] + timesS.at(-1)) / 2);
  }

  function cancel() {
    marksS = [];
    show();
  }

  view.addEventListener("change", () => marksS.length && show());
  onAction(root, {
    mark: ({ dataset }) => mark(dataset.side ?? side),
    "finish-marking": ({ dataset }) => finish(dataset.outcome),
    "cancel-marking": cancel,
  });
}
