// The session page. A clip is a link, `#recording=ID&t=START,END`, so that it can also be opened from elsewhere.

import { Player } from "./player.js";

const players = new Map(
  [...document.querySelectorAll("[data-recording]")].map((panel) => [
    panel.dataset.recording,
    new Player(panel.querySelector(".player")),
  ]),
);
const clipLinks = document.querySelectorAll("a[href^='#recording=']");

function openClip(hash) {
  const clip = new URLSearchParams(hash.slice(1));
  const [startS, endS] = (clip.get("t") ?? "").split(",").map(parseFloat);
  if (!Number.isFinite(startS)) return;
  players.get(clip.get("recording"))?.playClip(startS, endS);
  for (const link of clipLinks) link.ariaCurrent = link.hash === hash ? "true" : null;
}

for (const link of clipLinks) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    history.replaceState(null, "", link.hash);
    openClip(link.hash);
  });
}
addEventListener("hashchange", () => openClip(location.hash));
openClip(location.hash);
