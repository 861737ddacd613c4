// The score sheet: totals that belong to the answers on the screen, and a draft that outlasts the page.
"use strict";

{
  const sheet = document.getElementById("sheet");
  const send = document.getElementById("send");
  const { draft: draftKey } = sheet.dataset;
  const terms = () => sheet.elements._terms.value;
  const answerInputs = () => [...sheet.querySelectorAll("input:not([type=hidden])")];
  const answers = () => [...new FormData(sheet)].filter(([name]) => !name.startsWith("_"));

  // Shows one of the dock's messages, or none.
  function say(id) {
    for (const message of sheet.querySelectorAll("[data-message]")) message.hidden = message.id !== id;
  }

  // A browser that refuses to store anything still has a working form.
  function withStorage(use) {
    try {
      return use(sessionStorage);
    } catch {
      return null;
    }
  }

  function keepDraft() {
    const draft = { answers: answers(), terms: terms(), seen: sheet.elements._seen?.value };
    withStorage(storage => {
      storage.setItem(draftKey, JSON.stringify(draft));
      storage.setItem(location.pathname, draftKey);
    });
  }

  // Puts back what was typed and not sent, and reports whether that changed the form.
  function restoreDraft() {
    const draft = withStorage(storage => JSON.parse(storage.getItem(draftKey)));
    if (!draft) {
      // A referee's form is a table's, and what was typed for one game must not go to the next there.
      if (withStorage(storage => storage.getItem(storage.getItem(location.pathname)))) say("terms-changed");
      return false;
    }
    const before = JSON.stringify(answers());
    const values = new Map(draft.answers);
    for (const input of answerInputs()) {
      const value = values.get(input.name);
      if (input.type === "radio") input.checked = input.value === value;
      else input.value = value ?? "";
      if (value && input.value === value) input.closest("details")?.setAttribute("open", "");
    }
    // A result that came in meanwhile must not be replaced as if it had been seen.
    if (sheet.elements._seen) sheet.elements._seen.value = draft.seen;
    const changed = before !== JSON.stringify(answers());
    if (draft.terms !== terms()) say("terms-changed");
    else if (changed) say("restored");
    return changed;
  }

  async function post(more) {
    const body = new URLSearchParams([...new FormData(sheet), ...more]);
    return fetch(sheet.action, { method: "POST", body, signal: AbortSignal.timeout?.(30000) });
  }

  let latest = 0;
  let retry = 0;

  // Until the totals are those of the answers, they are out of sight and nothing can be sent.
  function setPending(pending) {
    sheet.classList.toggle("pending", pending);
    send.disabled = pending;
  }

  // The server does the adding up, so the totals here are the ones that the desk will see.
  async function check() {
    const turn = ++latest;
    clearTimeout(retry);
    setPending(true);
    try {
      const page = await pageOf(await post([["_check", "1"]]));
      if (turn !== latest || !adopt(page, "[data-checked]")) return;
      if (!document.getElementById("no-totals").hidden) say(null);
      setPending(false);
    } catch {
      if (turn !== latest) return;
      say("no-totals");
      retry = setTimeout(check, 2000);
    }
  }

  // An outcome and the numbers that decide it stand in for each other.
  function keepOneAnswer(input) {
    const parts = input.closest(".question")?.querySelector(".parts");
    if (!parts) return;
    const byCount = parts.querySelector("[type=radio]");
    if (!parts.contains(input)) {
      for (const count of parts.querySelectorAll("[type=text]")) count.value = "";
    } else if (byCount) {
      byCount.checked = true;
    }
  }

  // Sent this way, a sheet stays on the screen if the Wi-Fi drops.
  async function submit() {
    latest++;
    keepDraft();
    say(null);
    sending = sheet.inert = send.disabled = true;
    try {
      const reply = await post([]);
      if (reply.redirected) {
        withStorage(storage => storage.removeItem(draftKey));
        go(reply.url);
        return;
      }
      if (!adopt(await pageOf(reply), "[data-checked], #so-far")) return;
      keepDraft();
      const first = sheet.querySelector(".field .problem:not(:empty)");
      first?.closest("details")?.setAttribute("open", "");
      first?.closest(".field").scrollIntoView({ block: "center" });
    } catch {
      say("unsent");
    }
    sending = sheet.inert = false;
    refresh();
    sendAfterAPause();
  }

  // The second half of a double tap must not send again over a refusal that has only just appeared.
  function sendAfterAPause() {
    send.disabled = true;
    setTimeout(() => (send.disabled = sheet.inert || sheet.classList.contains("pending")), steadyFor);
  }

  document.getElementById("check").hidden = true;
  sheet.addEventListener("input", event => {
    keepOneAnswer(event.target);
    keepDraft();
    if (document.getElementById("no-totals").hidden) say(null);
    check();
  });
  sheet.addEventListener("submit", event => {
    event.preventDefault();
    if (event.submitter === send) submit();
  });
  addEventListener("pageshow", event => {
    if (event.persisted) reopen();
  });
  if (restoreDraft()) check();
}
