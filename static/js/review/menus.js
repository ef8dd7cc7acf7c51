// Menus close when something in them, or anything else, is chosen. Their forms learn the playhead and the selection.

import { clock } from "./format.js";

export function startMenus(root, { selection, player }) {
  document.addEventListener("click", ({ target }) => {
    for (const menu of root.querySelectorAll("details.menu[open]")) {
      if (!menu.contains(target) || target.closest("[data-action]")) menu.open = false;
    }
  });

  root.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-dialog]")) return;
    player.video.pause();
    for (const input of document.querySelectorAll("input[data-playhead]")) input.value = clock(player.timeS, 2);
  });

  const download = document.forms.download;
  download?.addEventListener("submit", ({ submitter }) => {
    const { start_s = "", end_s = "" } = selection[submitter.dataset.of] ?? {};
    download.elements.start_s.value = start_s;
    download.elements.end_s.value = end_s;
  });
}
