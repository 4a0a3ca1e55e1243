// The editor works without this file. It warns of unsaved work, and keeps the place after a save.

for (const form of document.querySelectorAll("form[data-edits]")) {
  const place = `place ${location.pathname}`;
  form.addEventListener("input", () => form.toggleAttribute("data-unsaved", true));
  form.addEventListener("submit", () => {
    form.removeAttribute("data-unsaved");
    sessionStorage.setItem(place, scrollY);
  });
  addEventListener("beforeunload", (event) => {
    if (form.hasAttribute("data-unsaved")) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });

  const top = sessionStorage.getItem(place);
  sessionStorage.removeItem(place);
  if (top && !form.hasAttribute("data-unsaved")) scrollTo(0, Number(top));

  for (const all of form.querySelectorAll("[data-all]")) {
    const boxes = [...form.querySelectorAll(`[name$="${all.dataset.all}"]`)];
    all.checked = boxes.every((box) => box.checked);
    all.addEventListener("input", () => boxes.forEach((box) => (box.checked = all.checked)));
    all.closest(".scripted").classList.add("ready");
  }
}
