// Keeps a page up to date, and its clock running. Every page is whole without it.
"use strict";

const root = document.documentElement;

let leaving = false;

// Goes to another page, and lets nothing that is still on its way turn the browser back.
function go(address) {
  leaving = true;
  location.assign(address);
}

// Has the browser fetch this address afresh, and never post to it again.
function reopen() {
  if (!leaving) location.replace(location.href);
  leaving = true;
}

// Moves things on the page, with a word before and after to whoever cares where they stand.
function rearrange(change) {
  document.dispatchEvent(new Event("changing"));
  change();
  document.dispatchEvent(new Event("changed"));
}

// A page whose main part cannot be swapped for another's says what kind it is.
const kindOf = page => page.querySelector("main")?.dataset.kind;

// Returns the page in a reply, unless it tells only of the server's own trouble.
async function pageOf(reply) {
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if ((reply.status >= 500 || reply.status === 429) && !kindOf(page)) throw new Error(reply.statusText);
  return page;
}

// Replaces the elements that match a selector with their namesakes in a page that the server has sent.
// If that is another kind of page, it takes this one's place whole, and the answer is false.
function adopt(page, selector) {
  if (kindOf(page) !== kindOf(document)) {
    reopen();
    return false;
  }
  rearrange(() => {
    for (const fresh of page.querySelectorAll(selector)) {
      const old = document.getElementById(fresh.id);
      const source = fresh.outerHTML;
      if (old && sources.get(old) !== source) {
        old.replaceWith(fresh);
        sources.set(fresh, source);
      }
    }
  });
  return true;
}

// Each live element as the server wrote it, so that one that has not changed is left under the finger.
const sources = new WeakMap([...document.querySelectorAll("[data-live]")].map(e => [e, e.outerHTML]));

let fetching = false;
let sending = false; // the answer to a form is on its way, and comes first
let again = false;

async function refresh() {
  if (fetching) {
    again = true;
    return;
  }
  fetching = true;
  again = false;
  try {
    const page = await pageOf(await fetch(location.href, { signal: AbortSignal.timeout?.(15000) }));
    const scrolled = document.querySelector(".scroll")?.scrollLeft;
    if (!sending && adopt(page, "[data-live]")) {
      const { version, topic } = page.documentElement.dataset;
      const moved = topic !== root.dataset.topic || !version; // its game has gone to another table, or its link is withdrawn
      Object.assign(root.dataset, { version, topic });
      document.title = page.title;
      if (moved) connect();
      if (scrolled) document.querySelector(".scroll")?.scrollTo(scrolled, 0);
    }
  } catch {
    lost();
  }
  fetching = false;
  if (again) refresh();
}

// The server's time less this device's, so that every screen shows the same clock.
let skew = null;
let stream = null;
let timer = 0;

function later(action, milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}

function connect() {
  stream?.close();
  clearTimeout(timer);
  if (document.hidden || !root.dataset.version) return;
  stream = new EventSource("/events?topic=" + root.dataset.topic);
  stream.onerror = lost;
  stream.onmessage = event => {
    const { version, now } = JSON.parse(event.data);
    skew = now - Date.now();
    setOffline(false);
    later(lost, 40000); // the server speaks every 15 s
    if (version !== root.dataset.version) refresh();
    tick();
  };
  // What a phone shows when it is taken out of a pocket is old until the server has spoken.
  later(() => {
    setOffline(true);
    later(lost, 7000);
  }, 3000);
}

function setOffline(offline) {
  const banner = document.getElementById("offline");
  if (banner.hidden === offline) rearrange(() => (banner.hidden = !offline));
}

function lost() {
  stream?.close();
  setOffline(true);
  later(connect, 1000 + Math.random() * 2000);
}

function face(left) {
  const over = left <= -1000;
  const seconds = over ? Math.floor(-left / 1000) : Math.max(0, Math.ceil(left / 1000));
  const two = n => String(n).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${over ? "+" : ""}${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

function tick() {
  if (skew === null) return;
  for (const clock of document.querySelectorAll("[data-ends]")) {
    const left = clock.dataset.ends - Date.now() - skew;
    clock.querySelector("b").textContent = face(left);
    clock.querySelector("small").textContent = left > 0 ? clock.dataset.note : clock.dataset.over;
    clock.classList.toggle("late", left <= 600000);
    clock.classList.toggle("over", left <= 0);
  }
}

// A phone in a pocket holds no connection, and catches up when it is taken out.
document.addEventListener("visibilitychange", connect);
document.addEventListener("changed", tick);
addEventListener("online", connect);
addEventListener("pagehide", () => {
  stream?.close();
  clearTimeout(timer);
});
addEventListener("pageshow", () => {
  leaving = false;
  connect();
});
setInterval(tick, 200);
