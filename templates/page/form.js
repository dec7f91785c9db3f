// The paper as a whole: its draft, its progress and its answer file.

// Each part has a draft of its own, so that typing in a stale tab cannot blank the other parts.
function keepDraft(form, fields, status) {
  const keys = JSON.parse(form.dataset.draft);
  let kept = true;

  function restore(field) {
    const draft = JSON.parse(localStorage.getItem(keys[field.label]));
    if (!draft || draft.text === field.value) return;
    field.value = draft.text;
    status.textContent = "Draft restored.";
  }

  function attempt(action) {
    try {
      action();
    } catch {
      kept = false;
      status.textContent = "This browser keeps no draft: save before you leave.";
    }
  }

  for (const field of fields) attempt(() => restore(field));
  addEventListener("storage", ({ key, newValue }) => {
    const field = fields.find(({ label }) => keys[label] === key);
    if (field && newValue) attempt(() => restore(field));
  });
  form.addEventListener("input", (event) => attempt(() => {
    form.dataset.unsaved = "yes";
    const field = fields.find(({ root }) => root.contains(event.target));
    localStorage.setItem(keys[field.label], JSON.stringify({ text: field.value }));
    kept = true;
    const message = "Draft kept in this browser.";
    if (status.textContent !== message) status.textContent = message;
  }));
  addEventListener("beforeunload", (event) => !kept && form.dataset.unsaved && event.preventDefault());
}

function showProgress(fields) {
  const labels = (test) => fields.filter(test).map((field) => field.label);
  const listed = (words, found) => found.length ? [words, ...found.flatMap((label, index) =>
    [element("a", { href: `#part-${label}` }, label), index + 1 < found.length ? ", " : ". "])] : [];
  const update = () => {
    const empty = labels((field) => !field.isAnswered);
    document.getElementById("progress").textContent = `${fields.length - empty.length} of ${fields.length} answered`;
    document.getElementById("loose-ends").replaceChildren(
      ...listed("Not answered: ", empty), ...listed("Not finished: ", labels(leftToDo)),
      ...listed("May be unreadable: ", labels((field) => formatErrorIn(field) && !leftToDo(field))));
  };
  for (const field of fields) field.watch(update);
}

// The blank file with each answer on its line. In an indented block, "#" and "2a:" are only text.
function answerFile(blank, fields) {
  const values = new Map(fields.map((field) => [field.label, field.value.trim()]));
  return blank.replace(/^(\w+): *$/gm, (line, label) => {
    const value = values.get(label);
    if (!value) return line;
    if (!/[\n#]|^[|>"'“‘]|^(~|null)$/i.test(value)) return `${label}: ${value}`;
    return [`${label}: |`, ...value.split("\n")].join("\n  ");
  });
}

function offerFile(form, fields, status) {
  const view = document.getElementById("file-view");
  const box = view.querySelector("textarea");
  const text = () => answerFile(JSON.parse(box.dataset.blank), fields);
  view.hidden = false;
  for (const field of fields) field.watch(() => (box.value = text()));
  document.getElementById("save").addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([text()], { type: "text/plain;charset=utf-8" }));
    element("a", { href, download: box.dataset.name }).click();
    delete form.dataset.unsaved;
    const unreadable = fields.filter(formatErrorIn).map((field) => field.label);
    const empty = fields.filter((field) => !field.value.trim()).length;
    status.textContent = empty === fields.length ? "Saved, but the file holds no answers yet."
      : form.dataset.save ? "A copy is among your downloads. That hands nothing in."
      : unreadable.length ? `Saved, but look again at ${unreadable.join(", ")}.`
      : empty ? `Saved, with ${empty} not answered. Hand the file in when you are done.`
      : "Saved. Now hand the file in.";
  });
}

// Returns the fields. With `data-read` the server reads each answer, and the rough warnings are not needed.
function startForm(form) {
  const fields = [...form.querySelectorAll(".answer")].map((root) => new Field(root));
  if (form.dataset.draft) {
    const status = document.getElementById("status");
    if (!form.dataset.save) keepDraft(form, fields, status); // else the server keeps it
    offerFile(form, fields, status);
    showProgress(fields);
    // Enter must not spend an attempt.
    form.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input") && event.preventDefault());
  }
  for (const field of fields) {
    if (field.widget === "points") placePoints(field);
    if (field.widget === "signs") flipLabels(field);
    if (field.widget === "ordering") new ProofBuilder(field);
    if (!form.dataset.read) warnOfFormatErrors(field);
  }
  return fields;
}

// Not every browser lets the keyboard reach a table or formula that scrolls sideways.
function letKeysScroll() {
  for (const wide of document.querySelectorAll(".prose, .prose table, .note, .said, math[display=block]")) {
    if (wide.scrollWidth > wide.clientWidth) wide.setAttribute("tabindex", "0");
  }
  // Phones draw no scroll bar, and 0.11 cut off at the edge reads as 0.1.
  for (const table of document.querySelectorAll(".prose table")) {
    if (table.nextElementSibling?.matches(".more")) table.nextElementSibling.remove();
    if (table.scrollWidth <= table.clientWidth + 1) continue;
    table.after(element("p", { className: "hint more screen-only" }, "Scroll the table sideways for the rest →"));
  }
}

letKeysScroll();
document.fonts.ready.then(letKeysScroll);
addEventListener("resize", letKeysScroll);

const paperForm = document.getElementById("paper");
const paperFields = paperForm ? startForm(paperForm) : [];
