// Pages work without this file. It only swaps in parts of the pages that forms would load.

// Shows the answer to the latest address, with one request under way at a time.
function follower(show) {
  let wanted, busy = false;
  return async (address) => {
    wanted = address;
    if (busy) return;
    busy = true;
    try {
      for (let fetched; fetched !== wanted; ) {
        fetched = wanted;
        const html = await (await fetch(fetched)).text();
        show(new DOMParser().parseFromString(html, "text/html"), fetched);
      }
    } finally {
      busy = false;
    }
  };
}

const search = document.getElementById("search");
const matches = document.getElementById("matches");
const suggest = follower((page) => {
  const found = search.q.value.trim() && page.getElementById("found");
  if (found) found.removeAttribute("id");
  matches.replaceChildren(found || "");
});
search.q.addEventListener("input", () => suggest(`/search?q=${encodeURIComponent(search.q.value)}`));
search.addEventListener("keydown", (event) => {
  const stops = [search.q, ...matches.querySelectorAll("a")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  } else if (event.key === "Escape") {
    search.q.focus();
    matches.replaceChildren();
  }
});
document.addEventListener("click", (event) => {
  if (!search.contains(event.target)) matches.replaceChildren();
});

for (const form of document.querySelectorAll("form[data-live]")) {
  let remembering;
  const regroup = follower((page, address) => {
    const content = page.getElementById("live")?.childNodes ?? [page.getElementById("problem")];
    document.getElementById("live").replaceChildren(...content);
    // Browsers limit how often the address may change.
    clearTimeout(remembering);
    remembering = setTimeout(() => history.replaceState(null, "", address), 150);
  });
  form.addEventListener("input", ({ target }) => {
    const output = form.querySelector(`output[for="${target.id}"]`);
    if (output) output.value = Number(target.value).toFixed(2);
    regroup(`${location.pathname}?${new URLSearchParams(new FormData(form))}`);
  });
}
