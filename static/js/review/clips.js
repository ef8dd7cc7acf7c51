// A clip is a link, `#recording=ID&t=START,END`, so that reports and colleagues can open it too.

import { page } from "./api.js";
import { extent } from "./times.js";

const SLACK_S = 0.002; // A link rounds its times.
const CONTEXT = 5; // The timeline shows about this many lengths of a repetition.

export function clipLink(side, startS, endS) {
  return `#recording=${page.recording}&t=${startS.toFixed(3)},${endS.toFixed(3)}&hand=${side}`;
}

/** Selects an exercise or its repetition, and zooms the timeline until it can be worked on. */
export function reveal({ selection, view }, exercise, repetition = null) {
  selection.choose(exercise, repetition);
  if (!repetition) return view.fit(exercise.start_s, exercise.end_s);
  const [firstS, lastS] = extent(repetition);
  const lengthS = lastS - firstS;
  const suits = lengthS <= view.lengthS && view.lengthS <= 2 * CONTEXT * lengthS;
  if (suits && view.startS <= firstS && lastS <= view.endS) return;
  const wantedS = suits ? view.lengthS : CONTEXT * lengthS;
  view.set((firstS + lastS - wantedS) / 2, wantedS);
}

export function play(desk, exercise, repetition = null) {
  reveal(desk, exercise, repetition);
  desk.player.playClip(...(repetition ? extent(repetition) : [exercise.start_s, exercise.end_s]));
}

/** Follows the page's own clip links and its address. Returns whether the address named a clip. */
export function followClips(desk) {
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#recording=']");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open(desk, link.hash);
    desk.player.video.scrollIntoView({ block: "nearest" });
  });
  addEventListener("hashchange", () => open(desk, location.hash));
  return open(desk, location.hash);
}

function open(desk, hash) {
  const clip = new URLSearchParams(hash.slice(1));
  const [recording, side] = [clip.get("recording"), clip.get("hand")];
  const [startS, endS] = (clip.get("t") ?? "").split(",").map(parseFloat);
  if (!Number.isFinite(startS) || !Object.hasOwn(page.versions, recording)) return false;
  if (recording !== page.recording) {
    location.replace(`?recording=${recording}${hash}`);
    return true;
  }

  const holds = ([firstS, lastS]) => firstS - SLACK_S <= startS && (endS ?? startS) <= lastS + SLACK_S;
  const exercises = desk.store.review.exercises.filter((each) => !side || each.side === side);
  const repetitionIn = (exercise) => exercise.repetitions.findLast((each) => holds(extent(each)));
  const exercise = exercises.find(repetitionIn) ?? exercises.find((each) => holds([each.start_s, each.end_s]));
  if (exercise) reveal(desk, exercise, repetitionIn(exercise));
  desk.player.playClip(startS, endS);
  return true;
}
