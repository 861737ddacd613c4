// Turns the projector's pages, and fits their type. It has them all, so it goes on through a lost connection.
"use strict";

const seconds = Math.max(1, Number(new URLSearchParams(location.search).get("seconds")) || 10);
let shown = 0;
let listShown = null;
let turning = 0;

// A list that leaves rows empty gets larger type, and keeps its rows together. It gets smaller type when an
// announcement or a warning takes some of its room.
function grow(list, alone) {
  const most = Number(list.dataset.rows);
  const columns = Math.ceil(list.children.length / most);
  const rows = alone ? Math.max(Math.ceil(list.children.length / columns), Math.ceil(most * 0.6)) : most;
  const fullHeight = 40 * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const room = Math.min(1, document.getElementById("main").clientHeight / fullHeight);
  list.style.setProperty("--rows", rows);
  list.style.setProperty("--unit", `${Math.min((room * most) / rows, columns > 1 ? 1.15 : 1.5)}rem`);
}

// A name shrinks until it fits, and takes two lines if one would be too small to read.
function fit(name) {
  const least = 0.6;
  const shrink = share => (name.style.fontSize = `${parseFloat(getComputedStyle(name).fontSize) * share}px`);
  name.classList.remove("long");
  name.style.fontSize = "";
  const share = name.clientWidth / name.scrollWidth;
  if (share < least) name.classList.add("long");
  else if (share < 1) shrink(share * 0.97);
  for (let tries = 0; share < least && tries < 6 && name.scrollHeight > 1.3 * name.clientHeight; tries++) shrink(0.9);
}

function show(step) {
  const screens = [...document.querySelectorAll(".screen")];
  const list = document.getElementById("main").dataset.list;
  if (list !== listShown) {
    [listShown, shown] = [list, 0];
    clearInterval(turning);
    turning = setInterval(() => show(1), seconds * 1000);
  }
  shown = screens.length ? (shown + step + screens.length) % screens.length : 0;
  screens.forEach((screen, i) => screen.classList.toggle("current", i === shown));
  document.getElementById("pager").textContent = screens.length > 1 ? `${shown + 1} / ${screens.length}` : "";
  for (const rows of screens[shown]?.querySelectorAll("[data-rows]") ?? []) {
    grow(rows, document.querySelectorAll(`.screen .${rows.classList[0]}`).length === 1);
  }
  document.querySelectorAll(":is(header, .current, .ceremony) .fit").forEach(fit);
}

document.addEventListener("changed", () => show(0));
document.addEventListener("keydown", event => show({ ArrowRight: 1, ArrowLeft: -1 }[event.key] ?? 0));
document.addEventListener("click", () => document.documentElement.requestFullscreen?.());
addEventListener("resize", () => show(0));
show(0);

// A browser lets only a page from its own computer, or one over HTTPS, keep the screen lit, and only while in sight.
const keepLit = () => navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", keepLit);
keepLit();
