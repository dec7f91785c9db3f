// What only a served page can do: have answers read as they are typed, and follow the class live.

const TYPING_PAUSE_MS = 300;
const REFRESH_MS = 2000;

function showMarkup(target, html) {
  target.innerHTML = html;
  for (const styled of target.querySelectorAll("[data-style]")) styled.style.cssText = styled.dataset.style;
}

async function fetchJson(address, options = {}) {
  const response = await fetch(address, { ...options, headers: { Accept: "application/json" } });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

function readAsTyped(form, field) {
  let timer;
  async function read() {
    const text = field.value;
    if (!text.trim() || leftToDo(field)) return field.warn(leftToDo(field));
    const body = new URLSearchParams({ label: field.label, text, secret: form.elements.secret?.value ?? "" });
    const reply = await fetchJson(form.dataset.read, { method: "POST", body }).catch(() => ({}));
    if (text !== field.value) return;
    field.warn(reply.slip ?? "");
    if (reply.slip) showMarkup(field.note, reply.slip);
    if (reply.html) showMarkup(field.note, `<span class="muted">Read as</span> ${reply.html}`);
  }
  field.watch(() => {
    clearTimeout(timer);
    timer = setTimeout(read, TYPING_PAUSE_MS);
  });
}

// A verdict belongs to the answers that were checked, and not to what is typed after them.
function withdrawVerdicts(field) {
  for (const verdict of document.querySelectorAll(`.verdict[data-from~="${field.label}"]`)) {
    verdict.classList.add("outdated");
    document.getElementById("progress").textContent = "Changed since the last check";
  }
}

function confirmCostlyHandIn(form, fields) {
  form.addEventListener("submit", (event) => {
    const empty = fields.filter((field) => !field.isAnswered).map((field) => field.label);
    const question = `Not answered: ${empty.join(", ")}. Use an attempt (${form.dataset.attempts} left) all the same?`;
    if (empty.length && empty.length < fields.length && !confirm(question)) event.preventDefault();
  });
}

function followClass(live) {
  let last;
  async function refresh() {
    if (document.getElementById("follow").checked && !document.hidden) {
      const reply = await fetchJson(location.href).catch(() => null);
      document.getElementById("stalled").hidden = Boolean(reply);
      if (reply && reply.html !== last) showMarkup(live, (last = reply.html));
    }
    setTimeout(refresh, REFRESH_MS);
  }
  setTimeout(refresh, REFRESH_MS);
}

for (const field of paperFields) {
  if (field.box && field.widget !== "prose") readAsTyped(paperForm, field);
  field.root.addEventListener("input", () => withdrawVerdicts(field));
}
if (paperForm?.dataset.attempts) confirmCostlyHandIn(paperForm, paperFields);
if (document.getElementById("live")) followClass(document.getElementById("live"));
for (const chooser of document.querySelectorAll("[type=file][data-limit]")) {
  chooser.addEventListener("change", () => {
    const limit = Number(chooser.dataset.limit);
    chooser.setCustomValidity(chooser.files[0]?.size > limit ? `A file may have at most ${limit / 1e6} MB.` : "");
  });
}
