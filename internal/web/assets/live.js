// Keeps a page up to date, and its clock running. Every page is whole without it.
"use strict";

const root = document.documentElement;

// Replaces the elements that match a selector with their namesakes in a page that the server has sent.
function adopt(html, selector) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const fresh of page.querySelectorAll(selector)) {
    const old = document.getElementById(fresh.id);
    const source = fresh.outerHTML;
    if (old && sources.get(old) !== source) {
      old.replaceWith(fresh);
      sources.set(fresh, source);
    }
  }
  document.dispatchEvent(new Event("adopted"));
  return page;
}

// Each live element as the server wrote it, so that one that has not changed is left under the finger.
const sources = new WeakMap([...document.querySelectorAll("[data-live]")].map(e => [e, e.outerHTML]));

let fetching = false;
let again = false;

async function refresh() {
  if (fetching) {
    again = true;
    return;
  }
  fetching = true;
  again = false;
  try {
    const reply = await fetch(location.href, { signal: AbortSignal.timeout?.(15000) });
    if (reply.status === 404 || reply.status === 410) {
      location.replace(location.pathname); // the server says what has become of the page
    } else if (reply.ok) {
      const scrolled = document.querySelector(".scroll")?.scrollLeft;
      const page = adopt(await reply.text(), "[data-live]");
      const { version, topic } = page.documentElement.dataset;
      const moved = topic !== root.dataset.topic; // its game has gone to another table
      Object.assign(root.dataset, { version, topic });
      if (moved) connect();
      if (scrolled) document.querySelector(".scroll")?.scrollTo(scrolled, 0);
    } else {
      lost();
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
    document.getElementById("offline").hidden = true;
    later(lost, 40000); // the server speaks every 15 s
    if (version !== root.dataset.version) refresh();
    tick();
  };
  later(lost, 10000);
}

function lost() {
  stream?.close();
  document.getElementById("offline").hidden = false;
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
document.addEventListener("adopted", tick);
addEventListener("online", connect);
addEventListener("pagehide", () => {
  stream?.close();
  clearTimeout(timer);
});
addEventListener("pageshow", connect);
setInterval(tick, 200);
