// What makes the phone's pages quicker to use: search as you type, one's own line, and safe buttons.
"use strict";

function markMine() {
  const me = decodeURIComponent(document.cookie.match(/(?:^|; )arbitro_me=([^;]*)/)?.[1] ?? "");
  for (const name of document.querySelectorAll(".name")) {
    if (name.textContent === me) name.closest("li, tr")?.classList.add("mine");
  }
}
document.addEventListener("changed", markMine);
markMine();

document.getElementById("q")?.addEventListener("input", event => {
  history.replaceState(null, "", event.target.form.getAttribute("action") + "?" + new URLSearchParams({ q: event.target.value }));
  refresh();
});

// A button that decides something takes no tap for a moment after it has appeared or moved, since the
// finger was on its way to whatever stood there before.
const steadyFor = 900;
const decisions = () => [...document.querySelectorAll("[data-decides] button")];
const placeOf = button => [new URLSearchParams(new FormData(button.form)), button.value, Math.round(button.getBoundingClientRect().top)].join();
const pauses = new WeakMap();
let settledPlaces = new Set();

function pause(button) {
  button.disabled = true;
  clearTimeout(pauses.get(button));
  pauses.set(button, setTimeout(() => (button.disabled = false), steadyFor));
}

const pauseUnsettled = () => decisions().filter(button => !settledPlaces.has(placeOf(button))).forEach(pause);
document.addEventListener("changing", () => (settledPlaces = new Set(decisions().filter(b => !b.disabled).map(placeOf))));
document.addEventListener("changed", pauseUnsettled);
pauseUnsettled();

// A small form is sent in the background, so that a server that is down leaves this page and not the
// browser's own. If the server answers with a page to read, the browser posts the form to show it.
let posting = false;
document.addEventListener("submit", async event => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.method !== "post" || form.enctype === "multipart/form-data") return;
  event.preventDefault();
  if (posting) return;
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.set(submitter.name, submitter.value);
  const unanswered = document.getElementById("unanswered");
  posting = true;
  try {
    const reply = await fetch(form.action, { method: "POST", body, signal: AbortSignal.timeout?.(30000) });
    if (reply.redirected && reply.url === location.href.split("#")[0]) return stay();
    if (reply.redirected) return go(reply.url);
    postByBrowser(form.action, body);
  } catch {
    unanswered.hidden = false;
    setTimeout(() => (unanswered.hidden = true), 8000);
  }
  posting = false;
});
addEventListener("pageshow", () => (posting = false));

// A form that leads back to its own page leaves it scrolled as it is.
function stay() {
  posting = false;
  refresh();
}

// A file that is too large is refused before it takes up the hall's Wi-Fi.
document.addEventListener("change", ({ target: input }) => {
  if (input.dataset.most) input.setCustomValidity(input.files[0]?.size > input.dataset.most ? input.dataset.tooLarge : "");
});

function postByBrowser(action, body) {
  const form = Object.assign(document.createElement("form"), { method: "post", action, hidden: true });
  for (const [name, value] of body) form.append(Object.assign(document.createElement("input"), { name, value }));
  document.body.append(form);
  form.submit();
}
