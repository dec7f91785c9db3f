// The mark: its running total, full and zero, and keeping the claim on the answer.

const markForm = document.getElementById("mark");

async function ask(address, fields) {
  const body = new URLSearchParams({ secret: markForm.elements.secret.value, ...fields });
  const reply = await fetch(address, { method: "POST", body, headers: { Accept: "application/json" } });
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.json();
}

if (markForm) {
  const STAY_MS = 60_000;
  const { points, reading, none, note } = markForm.elements;
  const items = [...markForm.querySelectorAll("[name=item]")];
  const worth = Number(markForm.dataset.worth);
  const start = Number(markForm.dataset.start);
  const pointsOf = (item) => Number(item.dataset.points);
  const sum = (chosen) => Math.min(worth, Math.max(0, chosen.reduce((all, item) => all + pointsOf(item), start)));
  // As `format_points` does: halves go away from zero, whatever error the sum has.
  const formatPoints = (value) => String(Math.round(Number((100 * value).toPrecision(12))) / 100);
  let isEdited = false;
  let isSent = false;
  let wasActive = false;

  const showTotal = () => {
    const ticked = items.filter((item) => item.checked);
    const byRubric = ticked.length || none?.checked ? formatPoints(sum(ticked)) : "";
    const byReading = reading?.value.trim() ? "By the reading" : "";
    const total = document.getElementById("total");
    total.value = points.value.trim() || byRubric || byReading || total.defaultValue;
  };

  // The rubric, points and a reading are three ways to mark, so using one clears the others.
  const markBy = (used) => {
    for (const item of items) item.checked &&= items.includes(used);
    if (none && used !== none) none.checked = false;
    for (const box of [points, reading]) if (box && box !== used) box.value = "";
    isEdited = true;
    showTotal();
  };

  const give = (wanted, ticked) => {
    const total = ticked.reduce((all, item) => all + pointsOf(item), start);
    if (!items.length || Math.abs(total - wanted) > 0.005) {
      points.value = wanted;
      return markBy(points);
    }
    for (const item of items) item.checked = ticked.includes(item);
    none.checked = !ticked.length;
    markBy(ticked[0] ?? none);
  };

  markForm.addEventListener("input", ({ target }) => {
    isEdited = true;
    if ([...items, none, points, reading].includes(target)) markBy(target);
  });
  for (const [id, action] of [
    ["full", () => give(worth, start ? [] : items.filter((item) => pointsOf(item) > 0))],
    ["zero", () => give(0, [])],
  ]) {
    document.getElementById(id).addEventListener("click", ({ currentTarget }) => {
      action();
      currentTarget.blur();
    });
  }

  markForm.addEventListener("submit", (event) => {
    const needsNote = ["refer", "note"].includes(event.submitter?.value) && !note.value.trim();
    if (isSent || needsNote) event.preventDefault();
    if (needsNote) {
      note.placeholder = "Write the note first; then press Esc and i to refer the answer.";
      return press(note);
    }
    isSent = true;
    setTimeout(() => (isSent = false), 5000); // the server may not have answered
  });
  addEventListener("beforeunload", (event) => isEdited && !isSent && event.preventDefault());

  for (const name of ["keydown", "pointerdown", "wheel"]) addEventListener(name, () => (wasActive = true));
  setInterval(async () => {
    if (!wasActive) return;
    wasActive = false;
    const reply = await ask(markForm.dataset.stay, { answer: markForm.elements.answer.value }).catch(() => null);
    if (!reply) return;
    const notice = document.getElementById("claimed");
    notice.hidden = !reply.claimed_by;
    notice.firstElementChild.textContent = reply.claimed_by;
  }, STAY_MS);
  showTotal();
}
