// Steps through the weeks. Without this script the page shows them all, and loses nothing.
"use strict";
const byId = (id) => document.getElementById(id);
const weeks = [...document.querySelectorAll("section.week")];
const slider = byId("slider");

function show(index) {
  slider.value = index;
  const current = slider.valueAsNumber;
  weeks.forEach((week, each) => week.classList.toggle("current", each === current));
  slider.setAttribute("aria-valuetext", `Week ${weeks[current].dataset.week}`);
  byId("earlier").disabled = current === 0;
  byId("later").disabled = current === weeks.length - 1;
}

function step(index) {
  byId("all").checked = false;
  byId("weeks").classList.add("stepping");
  show(index);
}

// A mark or number on the timeline leads to its roll or week.
function follow(hash) {
  const goal = byId(hash.slice(1));
  const week = goal?.closest("section.week");
  if (!week) return;
  show(weeks.indexOf(week));
  if (goal !== week) goal.open = true;
  goal.scrollIntoView({ block: "center" });
}

if (weeks.length) {
  byId("stepper").hidden = weeks.length === 1;
  slider.max = weeks.length - 1;
  step(Math.max(weeks.findLastIndex((week) => week.querySelector("details")), 0));
  slider.oninput = () => step(slider.valueAsNumber);
  byId("earlier").onclick = () => step(slider.valueAsNumber - 1);
  byId("later").onclick = () => step(slider.valueAsNumber + 1);
  byId("all").onchange = (event) => byId("weeks").classList.toggle("stepping", !event.target.checked);
  byId("timeline").onclick = (event) => follow(event.target.closest("a")?.getAttribute("href") ?? "");
  addEventListener("hashchange", () => follow(location.hash));
  follow(location.hash);
}

// Paper cannot be clicked, so every roll is printed open.
let closed = [];
addEventListener("beforeprint", () => {
  closed = [...document.querySelectorAll("details:not([open])")];
  for (const roll of closed) roll.open = true;
});
addEventListener("afterprint", () => {
  for (const roll of closed) roll.open = false;
});
