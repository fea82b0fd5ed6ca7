// The filters of every page. Their state is in the address, so that a view can be linked to.
"use strict";

const controls = [...document.querySelectorAll(".filters [name]")];

// The search box wants each of its words in the text. Any other control wants its value in the
// element's data attribute of the same name, which is a JSON list.
function passes(element, { name, value }) {
  if (name === "q") {
    const text = element.textContent.toLowerCase();
    return value.toLowerCase().split(/\s+/).every((word) => text.includes(word));
  }
  return JSON.parse(element.dataset[name] ?? "[]").includes(value);
}

function applyFilters() {
  const elements = [...document.querySelectorAll("[data-filter], [data-filter-rows] > tr")];
  const active = controls.filter(
    ({ name, value }) => value && (name === "q" || elements.some((e) => name in e.dataset)),
  );
  for (const element of elements) {
    element.hidden = !active.every((control) => passes(element, control));
  }
  const notice = document.getElementById("no-match");
  if (notice) notice.hidden = !elements.length || elements.some((element) => !element.hidden);
  document.dispatchEvent(new Event("filtered"));
}

function readAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  for (const control of controls) {
    control.value = wanted.get(control.name) ?? "";
    if (control.selectedIndex === -1) control.selectedIndex = 0;
  }
  applyFilters();
}

function writeAddress() {
  const chosen = controls.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  history.replaceState(null, "", `#${new URLSearchParams(chosen)}`);
  applyFilters();
}

for (const form of document.querySelectorAll(".filters")) {
  form.addEventListener("input", writeAddress);
  form.addEventListener("submit", (event) => event.preventDefault());
}
window.addEventListener("hashchange", readAddress);
readAddress();

// If the job that builds the site stops, its last page would go on saying that all is well.
const oldPage = document.getElementById("old-page");
if (oldPage) oldPage.hidden = Date.now() < Date.parse(oldPage.dataset.after);
