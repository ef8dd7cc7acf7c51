// Two repetitions on one clock, whose zero is the moment that they are aligned on.
// Outside its own repetition each video holds still, so the quicker one waits for the other.

import { Screen } from "./review/screen.js";

const MAX_DRIFT_S = 0.12; // Under this a correction would be a stutter that nobody needs.

const form = document.getElementById("panes");
const [button, slider, readout] = ["button", "input", "output"].map((tag) => document.querySelector(`#transport ${tag}`));
const [align, speed] = ["align", "speed"].map((id) => document.getElementById(id));
const panes = [...form.querySelectorAll(".pane")].map((pane) => ({
  video: new Screen(pane.querySelector(".screen")).video,
  choice: pane.querySelector("[data-repetition]"),
}));

let clips, clockS, lastS;
let tickedMs = null; // Null while paused.

function rewind() {
  const marks = panes.map(({ choice }) => choice.selectedOptions[0].dataset);
  for (const option of align.options) option.disabled = !marks.every((each) => each[option.value]);
  if (align.selectedOptions[0].disabled) align.value = "start";

  clips = panes.map(({ video }, index) => {
    const zeroS = Number(marks[index][align.value]);
    return { video, zeroS, fromS: marks[index].start - zeroS, toS: marks[index].end - zeroS };
  });
  lastS = Math.max(...clips.map(({ toS }) => toS));
  Object.assign(slider, { min: Math.floor(100 * Math.min(...clips.map(({ fromS }) => fromS))) / 100, max: lastS });
  pauseAt(0);
}

function pauseAt(timeS) {
  tickedMs = null;
  show(timeS);
}

function show(timeS) {
  const playing = tickedMs !== null;
  clockS = slider.value = timeS;
  readout.value = `${timeS < 0 ? "−" : "+"}${Math.abs(timeS).toFixed(1)} s`;
  button.textContent = button.dataset[playing ? "pause" : "play"];
  for (const { video, zeroS, fromS, toS } of clips) {
    const moving = playing && fromS <= timeS && timeS < toS;
    const wantedS = zeroS + Math.min(Math.max(timeS, fromS), toS);
    video.playbackRate = speed.value;
    if (!moving) video.pause();
    else if (video.paused && !video.ended) video.play().catch(() => {}); // A pause can interrupt it.
    if (!playing || (!video.seeking && Math.abs(video.currentTime - wantedS) > MAX_DRIFT_S)) video.currentTime = wantedS;
  }
}

function tick() {
  if (tickedMs === null) return;
  const nowMs = performance.now();
  const loading = clips.some(({ video }) => video.readyState < video.HAVE_CURRENT_DATA && !video.error);
  const timeS = clockS + (loading ? 0 : ((nowMs - tickedMs) / 1000) * speed.value);
  tickedMs = nowMs;
  if (timeS >= lastS) return pauseAt(lastS);
  show(timeS);
  requestAnimationFrame(tick);
}

button.addEventListener("click", () => {
  if (tickedMs !== null) return pauseAt(clockS);
  if (clockS >= lastS || clockS === 0) pauseAt(Number(slider.min));
  tickedMs = performance.now();
  tick();
});
slider.addEventListener("input", () => pauseAt(Number(slider.value)));
align.addEventListener("change", rewind);
form.addEventListener("change", ({ target }) => (target.name ? form.submit() : rewind()));
rewind();
