// The review page. Its parts share one `desk`: the review, the selection, the player and the timeline's view.

import { followClips } from "./clips.js";
import { embedded, onAction, slot } from "./dom.js";
import { startExerciseForm } from "./exercise-form.js";
import { startExerciseList } from "./exercise-list.js";
import { startExerciseTables } from "./exercise-tables.js";
import { startHistory } from "./history.js";
import { startKeys } from "./keys.js";
import { startMarking } from "./marking.js";
import { startMenus } from "./menus.js";
import { Messages } from "./messages.js";
import { startNotes } from "./notes.js";
import { Player } from "./player.js";
import { startRangePanel } from "./range-panel.js";
import { startRepetitionPanel } from "./repetition-panel.js";
import { Selection } from "./selection.js";
import { startSignOff } from "./sign-off.js";
import { Store } from "./store.js";
import { startTimeline } from "./timeline.js";
import { Tour } from "./tour.js";
import { View } from "./view.js";

const root = document.querySelector("main");
const store = new Store(embedded("review"));
const player = new Player(slot(root, "stage"), store.review.duration_s);
const desk = { store, player, selection: new Selection(store), view: new View(store.review.duration_s) };

const messages = new Messages(slot(root, "messages"));
const tour = new Tour(root, desk);
const details = slot(root, "exercise-details");

startTimeline(slot(root, "timeline"), desk);
startRepetitionPanel(slot(root, "repetition-panel"), desk, () => tour.next());
startRangePanel(root, desk);
startMarking(root, desk, messages);
startExerciseForm(details, desk, () => tour.next());
startExerciseTables(details, desk);
startExerciseList(slot(root, "exercise-list"), details, desk);
startHistory(root, desk, messages);
startSignOff(root, desk, { messages, saveNotes: startNotes(slot(root, "notes")) });
startMenus(root, desk);
startKeys(root);

onAction(root, { loosen: () => desk.selection.loosen() });
store.addEventListener("ranges", () => {
  player.screen.frames.forget();
  player.screen.draw();
});

desk.selection.choose();
if (!followClips(desk)) tour.start();
