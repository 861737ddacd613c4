// Turns the projector's pages. It has them all, so it goes on through a lost connection.
"use strict";

const seconds = Math.max(1, Number(new URLSearchParams(location.search).get("seconds")) || 10);
let shown = 0;

function show(step) {
  const screens = [...document.querySelectorAll(".screen")];
  shown = screens.length ? (shown + step + screens.length) % screens.length : 0;
  screens.forEach((screen, i) => screen.classList.toggle("current", i === shown));
  document.getElementById("pager").textContent = screens.length > 1 ? `${shown + 1} / ${screens.length}` : "";
}

document.addEventListener("changed", () => show(0));
document.addEventListener("keydown", event => show({ ArrowRight: 1, ArrowLeft: -1 }[event.key] ?? 0));
document.addEventListener("click", () => document.documentElement.requestFullscreen?.());
setInterval(() => show(1), seconds * 1000);
show(0);

// A browser lets only a page from its own computer, or one over HTTPS, keep the screen lit, and only while in sight.
const keepLit = () => navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", keepLit);
keepLit();
