// A box for each named item. The part's one line stays the answer: the boxes write into it, and follow it.
// joinBoxes and splitIntoBoxes are ltgrade/answers/boxes.py again, which gives the reasons.

const WORDS_ONLY = /^[^0-9,;?\n]+$/;

function joinBoxes(boxes) {
  const items = boxes.map((box) => box.trim());
  if (!items.slice(1).some(Boolean) && (!items[0] || WORDS_ONLY.test(items[0]))) return items[0];
  return items.map((item) => item || "?").join(items.some((item) => /[,;]/.test(item)) ? "; " : ", ");
}

function splitIntoBoxes(typed, count) {
  let text = typed.trim();
  if (!text || WORDS_ONLY.test(text)) return [text, ...Array(count - 1).fill("")];
  if (/^(\([^()[\]]*\)|\[[^()[\]]*\])$/.test(text)) text = text.slice(1, -1);
  if (!text.includes(";") && text.includes(", ") && /,[^ ]/.test(text)) return null;
  const items = text.split(text.includes(";") ? ";" : ",").map((item) => item.trim());
  const standsAlone = (item) =>
    !/[=:\n]|^[^0-9(+\-−.].* /.test(item) && item.split(/[([{]/).length === item.split(/[)\]}]/).length;
  if (items.length !== count || !items.every(standsAlone)) return null;
  const boxes = items.map((item) => (item === "?" ? "" : item));
  return boxes.some(Boolean) ? boxes : null;
}

function fillBoxes(field) {
  const { boxes, box: line, root } = field;
  const texts = () => boxes.map((box) => box.value);

  function follow() {
    if (!boxes[0].disabled && joinBoxes(texts()) === line.value) return;
    const items = splitIntoBoxes(line.value, boxes.length);
    const hadFocus = root.contains(document.activeElement);
    const switches = boxes[0].disabled !== !items;
    boxes.forEach((box, index) => Object.assign(box, { value: items?.[index] ?? "", disabled: !items }));
    for (const piece of root.querySelectorAll(".boxed")) piece.hidden = !items;
    for (const piece of root.querySelectorAll(".unboxed")) piece.hidden = Boolean(items);
    if (hadFocus && switches) (items ? boxes[0] : line).focus();
  }

  for (const box of boxes) {
    box.addEventListener("input", () => (line.value = joinBoxes(texts())));
    // A whole list may be pasted into empty boxes; `1,5` is one number.
    box.addEventListener("paste", (event) => {
      const text = event.clipboardData.getData("text").trim();
      if (line.value || !/, |;/.test(text) || !splitIntoBoxes(text, boxes.length)) return;
      event.preventDefault();
      field.enter(text);
    });
  }
  line.addEventListener("input", () => line.value || follow());
  root.addEventListener("answer", follow);
  follow();
}
