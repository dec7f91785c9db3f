// Format errors that are plain without reading the mathematics. They only warn; `ltgrade check` has the last word.

const SIGNS_ONLY = /^[\s,+\-−]+$/;

function formatErrorIn(field) {
  const text = field.value.trim();
  if (!text || !field.box || field.widget === "prose") return "";
  const count = (pattern) => (text.match(pattern) ?? []).length;
  const unclosed = count(/[([{]/g) - count(/[)\]}]/g);
  if (unclosed) return unclosed > 0 ? "A bracket is not closed." : "A bracket is closed but never opened.";
  if (/[*/^=]$/.test(text)) return `Something is missing after the last ${text.at(-1)}.`;
  if (/\d\s+or\s+-?\d|±/i.test(text)) return "Give one answer only.";
  if (text.includes("?")) return "A question mark cannot be read.";
  const { size } = field.shape;
  if (field.widget === "signs" && size && SIGNS_ONLY.test(text) && count(/[+\-−]/g) !== size) {
    return `Give ${size} labels; this has ${count(/[+\-−]/g)}.`;
  }
  const points = field.widget === "points" && plainPoints(text, field.shape.dimension);
  if (points && size && points.length !== size) return `Give ${size} points; this has ${points.length}.`;
  return "";
}

// Warns once the student leaves the box, and takes the warning back as soon as it is cured.
function warnOfFormatErrors(field) {
  field.root.addEventListener("focusout", () => field.warn(formatErrorIn(field)));
  field.watch(() => field.note.textContent && field.warn(formatErrorIn(field)));
  field.warn(formatErrorIn(field));
}
