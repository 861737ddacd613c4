// What makes the phone's pages quicker to use: search as you type, one's own line, and live totals.
"use strict";

function markMine() {
  const me = decodeURIComponent(document.cookie.match(/(?:^|; )arbitro_me=([^;]*)/)?.[1] ?? "");
  for (const name of document.querySelectorAll(".name")) {
    if (name.textContent === me) name.closest("li, tr")?.classList.add("mine");
  }
}
document.addEventListener("adopted", markMine);
markMine();

document.getElementById("q")?.addEventListener("input", event => {
  history.replaceState(null, "", "/find?" + new URLSearchParams({ q: event.target.value }));
  refresh();
});

const sheet = document.getElementById("sheet");
if (sheet) {
  const send = document.getElementById("send");
  const unsent = document.getElementById("unsent");
  let latest = 0;

  const post = more => fetch(sheet.action, {
    method: "POST",
    body: new URLSearchParams([...new FormData(sheet), ...more]),
    signal: AbortSignal.timeout?.(30000),
  });

  // The server does the adding up, so the totals here are the ones that the desk will see.
  async function check() {
    const turn = ++latest;
    const totals = () => document.getElementById("totals");
    try {
      const html = await (await post([["_check", "1"]])).text();
      if (turn === latest) adopt(html, "[data-checked]");
      totals().hidden = false;
    } catch {
      if (turn === latest) totals().hidden = true; // better none than wrong ones
    }
  }

  // An outcome and the numbers that decide it stand in for each other.
  function keepOneAnswer(input) {
    const parts = input.closest(".question")?.querySelector(".parts");
    if (!parts) return;
    const byCount = parts.querySelector("[type=radio]");
    if (!parts.contains(input)) {
      for (const count of parts.querySelectorAll("[type=number]")) count.value = "";
    } else if (byCount) {
      byCount.checked = true;
    }
  }

  // Sent this way, a sheet stays on the screen if the Wi-Fi drops.
  async function submit() {
    latest++;
    send.disabled = true;
    unsent.hidden = true;
    try {
      const reply = await post([]);
      if (reply.redirected) {
        location.assign(reply.url);
      } else if (adopt(await reply.text(), "[data-checked], #so-far").getElementById("sheet")) {
        const first = sheet.querySelector(".field .problem:not(:empty)");
        first?.closest("details")?.setAttribute("open", "");
        first?.closest(".field").scrollIntoView({ block: "center" });
      } else {
        sheet.submit(); // the link has died, and the server's page says so
      }
    } catch {
      unsent.hidden = false;
    }
    send.disabled = false;
  }

  document.getElementById("check").hidden = true;
  sheet.addEventListener("input", event => {
    keepOneAnswer(event.target);
    check();
  });
  sheet.addEventListener("submit", event => {
    event.preventDefault();
    if (event.submitter?.id !== "check") submit();
  });
}
