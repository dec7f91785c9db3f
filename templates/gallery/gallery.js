// Searching and filtering the gallery, and copying a problem's line.

const form = document.getElementById("filters");
const count = document.getElementById("count");
const everything = count.textContent;

// So that "VC dimension" finds "vc-dimension", and "Cramer" finds "Cramér".
function searchable(text) {
  return text.normalize("NFKD").replace(/\p{Mark}/gu, "").replace(/[-–’']/g, " ").toLowerCase();
}

// The words of a card that a reader sees before unfolding its solution.
function wordsOf(card) {
  const shown = card.querySelectorAll("h2, .tags, :scope > .hint, .paste pre, .statement, .ask, .options");
  return searchable([...shown].map((piece) => piece.textContent).join(" "));
}

const cards = [...document.querySelectorAll(".listed")].map((card) => (
  { card, facets: JSON.parse(card.dataset.facets), words: wordsOf(card) }));

function filter() {
  const wanted = searchable(form.elements.words.value).split(/\s+/);
  const menus = [...form.querySelectorAll("select")].filter((menu) => menu.value);
  for (const { card, facets, words } of cards) {
    const isChosen = menus.every((menu) => facets[menu.name].includes(menu.value));
    card.hidden = !(isChosen && wanted.every((word) => words.includes(word)));
  }
  const found = cards.filter(({ card }) => !card.hidden).length;
  count.textContent = found === cards.length ? everything : `${found || "None"} of ${everything}`;
}

function fold() {
  const isFolded = form.elements.folded.checked;
  document.body.classList.toggle("folded", isFolded);
  for (const question of document.querySelectorAll(".question")) question.open = !isFolded;
}

// If the browser refuses the clipboard, the line is left selected.
async function copy(button) {
  const line = button.previousElementSibling;
  getSelection().selectAllChildren(line);
  await navigator.clipboard.writeText(`${line.textContent}\n`);
  for (const other of document.querySelectorAll(".paste button")) other.textContent = other === button ? "Copied" : "Copy";
}

// Not every browser lets the keyboard reach what scrolls sideways. Each is measured once it is laid out.
const sizes = new ResizeObserver((changes) => {
  for (const { target } of changes) if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
});
for (const wide of document.querySelectorAll(".prose, .prose table, .display, math[display=block], figure")) sizes.observe(wide);

form.hidden = false;
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
form.elements.folded.addEventListener("change", fold);
for (const button of document.querySelectorAll(".paste button")) {
  button.hidden = false;
  button.addEventListener("click", () => copy(button));
}
