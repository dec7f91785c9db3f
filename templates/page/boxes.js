// A box for each named item, or entry of a matrix. The part's one line stays the answer: the boxes write into it, and follow it.
// joinBoxes and splitIntoBoxes are ltgrade/answers/boxes.py again, which gives the reasons.

const WORDS_ONLY = /^[^0-9,;?\n]+$/;

function joinBoxes(boxes, columns = 0) {
  const items = boxes.map((box) => box.trim());
  if (!items.slice(1).some(Boolean) && (!items[0] || WORDS_ONLY.test(items[0]))) return items[0];
  if (columns) {
    const between = items.some((item) => item.includes(",")) ? " & " : ", ";
    return items.map((item, index) => (!index ? "" : index % columns ? between : "; ") + (item || "?")).join("");
  }
  return items.map((item) => item || "?").join(items.some((item) => /[,;]/.test(item)) ? "; " : ", ");
}

function gridItems(text, columns) {
  const between = text.includes("&") || columns === 1 ? "&" : ",";
  return text.split(";").flatMap((row) => row.split(between)).map((item) => item.trim());
}

const isBalanced = (item) => item.split(/[([{]/).length === item.split(/[)\]}]/).length;

function splitIntoBoxes(typed, count, columns = 0) {
  let text = typed.trim();
  if (!text || WORDS_ONLY.test(text)) return [text, ...Array(count - 1).fill("")];
  if (columns) {
    const isNested = /^\[\[[^[\]]*(\], \[[^[\]]*)*\]\]$/.test(text) && !/,[^ ]|;/.test(text);
    if (isNested) text = text.slice(2, -2).replaceAll("], [", "; ");
    const boxes = gridItems(text, columns).map((item) => (item === "?" ? "" : item));
    const fits = boxes.length === count && boxes.every((box) => isBalanced(box) && !/[=\n]/.test(box));
    return fits && joinBoxes(boxes, columns) === text ? boxes : null;
  }
  if (/^(\([^()[\]]*\)|\[[^()[\]]*\])$/.test(text)) text = text.slice(1, -1);
  if (!text.includes(";") && text.includes(", ") && /,[^ ]/.test(text)) return null;
  const items = text.split(text.includes(";") ? ";" : ",").map((item) => item.trim());
  const standsAlone = (item) => !/[=:\n]|^[^0-9(+\-−.].* /.test(item.replace(/ [-+*/^] /g, "+")) && isBalanced(item);
  if (items.length !== count || !items.every(standsAlone)) return null;
  const boxes = items.map((item) => (item === "?" ? "" : item));
  return boxes.some(Boolean) ? boxes : null;
}

// A text box drops line breaks, which would run two rows together.
function rowsOnOneLine(text) {
  return text.replace(/;?\s*\n\s*/g, /\\begin|\[\s*\[/.test(text) ? " " : "; ");
}

function fillBoxes(field) {
  const { boxes, box: line, root } = field;
  const { columns } = field.shape;
  const texts = () => boxes.map((box) => box.value);

  function follow() {
    if (!boxes[0].disabled && joinBoxes(texts(), columns) === line.value) return;
    const items = splitIntoBoxes(line.value, boxes.length, columns);
    const hadFocus = root.contains(document.activeElement);
    const switches = boxes[0].disabled !== !items;
    boxes.forEach((box, index) => Object.assign(box, { value: items?.[index] ?? "", disabled: !items }));
    for (const piece of root.querySelectorAll(".boxed")) piece.hidden = !items;
    for (const piece of root.querySelectorAll(".unboxed")) piece.hidden = Boolean(items);
    if (hadFocus && switches) (items ? boxes[0] : line).focus();
  }

  for (const box of boxes) {
    box.addEventListener("input", () => (line.value = joinBoxes(texts(), columns)));
    // A whole list may be pasted into empty boxes; `1,5` is one number.
    box.addEventListener("paste", (event) => {
      const text = event.clipboardData.getData("text").trim();
      const isWhole = columns ? /[;\n\t]|\[\[|\\begin/.test(text) : /, |;/.test(text) && splitIntoBoxes(text, boxes.length);
      if (line.value || line.readOnly || !isWhole) return;
      event.preventDefault();
      // A spreadsheet puts tabs between its cells.
      const cells = text.split(/\r?\n/).map((row) => row.split("\t"));
      const isTable = columns && cells.length * columns === boxes.length && cells.every((row) => row.length === columns);
      field.enter(isTable && text.includes("\t") ? joinBoxes(cells.flat(), columns) : columns ? rowsOnOneLine(text) : text);
    });
    box.addEventListener("keydown", (event) => {
      const step = { ArrowUp: -columns, ArrowDown: columns }[event.key];
      const next = step && boxes[boxes.indexOf(box) + step];
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
  }
  if (columns) {
    const grid = root.querySelector(".matrix");
    const cue = root.querySelector(".more-columns");
    new ResizeObserver(() => (cue.hidden = grid.scrollWidth <= grid.clientWidth)).observe(grid);
  }
  line.addEventListener("input", () => line.value || follow());
  root.addEventListener("answer", follow);
  follow();
}
