// Marking the session reviewed, and opening it again.

import { page, request } from "./api.js";
import { fill, onAction, slot } from "./dom.js";
import { say, words } from "./format.js";
import { doubtsOf } from "./tour.js";

export function startSignOff(root, { store }, { messages, saveNotes }) {
  const question = slot(root, "sign-off-question");
  const show = () => {
    const reviewed = store.review.session_reviewed;
    fill(root, { reviewed, "not-reviewed": !reviewed });
  };

  async function send(method) {
    question.close();
    await store.settled();
    if (!(await saveNotes())) return messages.refuse(words.notes_unsaved);
    const versions = { ...page.versions, [page.recording]: store.review.version };
    try {
      await request(method, `sessions/${page.session}/reviewed/`, { versions });
      history.replaceState(null, "", location.pathname + location.search);
      location.reload(); // Every recording has changed, and so has what the header says.
    } catch (error) {
      messages.refuse(error.status === 409 ? `${error.message} ${words.reload}` : error.message);
    }
  }

  store.addEventListener("change", show);
  onAction(root, {
    async "mark-reviewed"() {
      await store.settled();
      const [doubts, unseen] = [doubtsOf(store.review).length, page.unconfirmed_elsewhere];
      if (!doubts && !unseen) return send("PUT");
      fill(question, {
        doubts: { textContent: say("still_to_check", { count: doubts }), hidden: !doubts },
        unseen: { textContent: say("still_elsewhere", { count: unseen }), hidden: !unseen },
      });
      question.showModal();
    },
    "mark-anyway": () => send("PUT"),
    reopen: () => send("DELETE"),
  });
  show();
}
