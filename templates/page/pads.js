// Answering by clicking. The text box stays the answer: clicks write into it, and the picture follows it.

const PAD_REACH = 14; // in the figure's pixels: how near a click must be to a point
const PLAIN_NUMBER = String.raw`[-+]?\d*\.?\d+(?:/\d+)?`;

function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

// The last figure before the field that `fits`, in the problem's text or in a question.
function figureBefore(field, fits) {
  const figures = field.root.closest(".problem").querySelectorAll(":is(.statement, .ask) svg[data-x]");
  const precedes = (svg) => svg.compareDocumentPosition(field.root) & Node.DOCUMENT_POSITION_FOLLOWING;
  return [...figures].filter((svg) => precedes(svg) && fits(svg)).at(-1);
}

// The figure to click on, with a layer for the answer. Only if it already answers another part is it copied.
function addPad(field, figure, advice, onClick) {
  const hint = element("p", { className: "hint" }, advice);
  let svg = figure;
  if (figure.querySelector(".placed")) {
    svg = figure.cloneNode(true);
    svg.querySelector(".placed").remove();
    svg.setAttribute("aria-hidden", "true");
    field.root.prepend(element("div", { className: `for-${field.widget}` }, svg));
  } else if (figure.closest(".part") !== field.root.closest(".part")) {
    const link = element("a", { href: `#pad-${field.label}` }, "the figure above");
    field.root.prepend(element("p", { className: "hint to-pad screen-only" }, "You can also answer by clicking in ", link, "."));
  }
  svg.parentElement.id = `pad-${field.label}`;
  svg.parentElement.classList.add("pad");
  svg.parentElement.append(hint);
  const layer = svg.appendChild(svgElement("g", { class: "placed" }));
  svg.addEventListener("click", (event) => {
    if (field.box.readOnly) return;
    const box = svg.getBoundingClientRect();
    const zoom = svg.viewBox.baseVal.width / box.width;
    onClick([(event.clientX - box.left) * zoom, (event.clientY - box.top) * zoom]);
  });
  return { layer, hint };
}

function padAxis(description) {
  const [low, high, start, end, gridStep] = description.split(" ").map(Number);
  const step = Math.abs((gridStep * (end - start)) / (high - low)) > 60 ? gridStep / 2 : gridStep;
  return {
    pixel: (value) => start + ((value - low) / (high - low)) * (end - start),
    snap(pixel) {
      const steps = Math.round((low + ((pixel - start) / (end - start)) * (high - low)) / step);
      const inside = Math.min(Math.max(steps, Math.ceil(low / step - 1e-9)), Math.floor(high / step + 1e-9));
      return String(Number((inside * step).toPrecision(12)));
    },
    near: (pixel) => Math.abs(pixel - (start + end) / 2) <= Math.abs(end - start) / 2 + PAD_REACH,
  };
}

// Each point's coordinates as typed, or null unless the text is nothing but plain points.
function plainPoints(text, dimension = 2) {
  const numbers = Array(dimension).fill(`(${PLAIN_NUMBER})`).join(String.raw`\s*,\s*`);
  const point = new RegExp(dimension === 1 ? numbers : String.raw`\(\s*${numbers}\s*\)`, "g");
  const outline = text.replace(point, "P");
  if (text.includes("P") || /[^P\s,;]/.test(outline)) return null;
  // On a line, "1,5" may be a decimal and "1-5" a difference.
  if (dimension === 1 && /P[,;]?P/.test(outline)) return null;
  return [...text.matchAll(point)].map((match) => match.slice(1));
}

function placePoints(field) {
  const { size, dimension = 2 } = field.shape;
  const figure = figureBefore(field, (svg) => dimension === ("y" in svg.dataset ? 2 : 1));
  if (!figure) return;
  const axes = [figure.dataset.x, figure.dataset.y].slice(0, dimension).map(padAxis);
  const valueOf = (typed) => typed.split("/").map(Number).reduce((top, bottom) => top / bottom);
  const pixels = (point) => point.map((typed, axis) => axes[axis].pixel(valueOf(typed)));
  const advice = `For ${field.label}, click to place a point, and again to remove it.`;

  const { layer, hint } = addPad(field, figure, advice, (click) => {
    if (!axes.every((axis, index) => axis.near(click[index]))) return;
    const points = plainPoints(field.value, dimension);
    if (!points) {
      hint.textContent = "Clicking would replace what you typed. Empty the box first.";
      return;
    }
    const snapped = axes.map((axis, index) => axis.snap(click[index]));
    const isAt = (place, reach) => (point) => Math.hypot(...pixels(point).map((pixel, i) => pixel - place[i])) < reach;
    const hit = points.find(isAt(pixels(snapped), 0.5)) ?? points.find(isAt(click, 5));
    if (!hit && size > 1 && points.length >= size) {
      hint.textContent = `All ${size} points are placed. Click one to remove it.`;
      return;
    }
    const next = hit ? points.filter((point) => point !== hit) : size === 1 ? [snapped] : [...points, snapped];
    field.enter(next.map((point) => (dimension === 1 ? point[0] : `(${point.join(", ")})`)).join(", "));
  });

  field.watch(() => {
    hint.textContent = advice;
    const places = (plainPoints(field.value, dimension) ?? []).map(pixels).filter((at) => at.every(Number.isFinite));
    layer.replaceChildren(...places.map(([x, y = figure.dataset.level]) =>
      svgElement("path", { d: `M${x} ${y} m0 -8 l8 8 l-8 8 l-8 -8 z`, fill: "var(--plum)", stroke: "var(--paper)" })));
  });
}

function signMarker([x, y], sign) {
  const bars = `M${x - 4} ${y} h8` + (sign === "+" ? ` M${x} ${y - 4} v8` : "");
  const body = sign === "+"
    ? svgElement("circle", { cx: x, cy: y, r: 7.5, fill: "var(--blue)" })
    : svgElement("rect", { x: x - 6.5, y: y - 6.5, width: 13, height: 13, fill: "var(--paper)", stroke: "var(--rust)", "stroke-width": 1.5 });
  return [body, svgElement("path", { d: bars, stroke: sign === "+" ? "var(--paper)" : "var(--rust)", "stroke-width": 1.7 })];
}

function flipLabels(field) {
  const { size } = field.shape;
  if (!size) return;
  const names = field.shape.names ?? Array.from({ length: size }, (_, index) => String(index + 1));
  // "?" keeps the place of a label that is not chosen yet, so that none is chosen for the student.
  const isPlain = () => /^([\s,()[\]]|[+\-−?]1?)*$/.test(field.value);
  const typedSigns = () => (isPlain() && field.value.replaceAll("−", "-").match(/[+\-?]/g)) || [];
  const signs = () => names.map((_, index) => typedSigns()[index] ?? "?");
  function flip(index) {
    if (!isPlain() || typedSigns().length > size) return field.warn("Clicking would replace what you typed. Empty the box first.");
    field.enter(signs().map((sign, at) => (at !== index ? sign : sign === "+" ? "-" : "+")).join(" "));
  }

  const buttons = names.map((_, index) => element("button", { type: "button", onclick: () => flip(index) }));
  const group = element("div", { className: "flips" }, ...buttons);
  group.setAttribute("role", "group");
  group.setAttribute("aria-label", `Labels for ${field.label}`);
  field.root.prepend(group);

  const placesIn = (svg) => names.map((name) => JSON.parse(svg.dataset.names ?? "{}")[name]);
  const figure = figureBefore(field, (svg) => placesIn(svg).every(Array.isArray));
  const places = figure ? placesIn(figure) : [];
  const pad = figure && addPad(field, figure, `For ${field.label}, click a point to flip its label.`, ([x, y]) => {
    const distances = places.map((place) => Math.hypot(place[0] - x, place[1] - y));
    const nearest = Math.min(...distances);
    if (nearest < 2 * PAD_REACH) flip(distances.indexOf(nearest));
  });

  field.watch(() => {
    const now = signs();
    buttons.forEach((button, index) => {
      button.textContent = `${names[index]}: ${now[index].replace("-", "−")}`;
      button.dataset.sign = now[index];
      button.setAttribute("aria-label", `${names[index]}: ${{ "+": "positive", "-": "negative", "?": "no label" }[now[index]]}`);
    });
    pad?.layer.replaceChildren(...places.flatMap((place, index) => (now[index] === "?" ? [] : signMarker(place, now[index]))));
  });
}
