// A proof's lines move between two lists. The text box holds the answer, and the lists only show and edit it.

const DRAG_START = 6; // pixels
const SCROLL_EDGE = 90;

// The letters of the box, or null if it holds anything more than letters and the usual signs between them.
function typedLetters(field) {
  const words = field.value.toUpperCase().split(/(?:[\s,;→]|-?>)+/).filter(Boolean);
  return words.every((word) => /^[A-Z]$/.test(word)) ? words : null;
}

function errorInLetters(field) {
  const onOffer = [...field.root.querySelectorAll(".letter")].map((letter) => letter.textContent);
  const letters = typedLetters(field) ?? [];
  const unknown = letters.find((letter) => !onOffer.includes(letter));
  const repeated = letters.find((letter, at) => letters.indexOf(letter) < at);
  return unknown ? `There is no line ${unknown}.` : repeated ? `Line ${repeated} is there twice.` : "";
}

class ProofBuilder {
  constructor(field) {
    this.field = field;
    this.pool = field.root.querySelector(".options");
    this.proof = element("div", { className: "options proof" });
    this.status = element("p", { className: "visually-hidden", role: "status" });
    this.advice = element("p", { className: "hint screen-only" });
    this.lines = new Map([...this.pool.children].map((line) => [line.querySelector(".letter").textContent, line]));
    for (const [list, title] of [[this.pool, "Lines to choose from"], [this.proof, "Your proof"]]) {
      Object.assign(list, { role: "list", ariaLabel: `${title}, ${field.label}` });
      this.pool.parentElement.insertBefore(element("div", { className: "lines" },
        element("p", { className: "caption" }, title)), field.root.querySelector(".entry"));
    }
    const [offered, built] = field.root.querySelectorAll(".lines");
    offered.append(this.pool);
    built.append(this.proof, this.advice, this.status);
    built.classList.add("built");
    this.target = built;
    for (const [letter, line] of this.lines) this.equip(letter, line);
    field.watch(() => this.show());
  }

  // Null while the box holds something that the lists cannot show.
  get order() {
    return errorInLetters(this.field) ? null : typedLetters(this.field);
  }

  equip(letter, line) {
    const text = line.querySelector(".prose");
    text.id = `line-${this.field.label}-${letter}`;
    const button = (className, sign, ariaLabel, place) => {
      const made = element("button", { type: "button", className, ariaLabel }, sign);
      made.setAttribute("aria-describedby", text.id);
      made.onclick = () => this.press(made, letter, place(this.order?.indexOf(letter)));
      return made;
    };
    line.role = "listitem";
    line.prepend(element("span", { className: "grip screen-only", ariaHidden: "true" }));
    line.append(element("span", { className: "moves screen-only" },
      button("add", "Add", `Add line ${letter}`, () => this.lines.size),
      button("up", "↑", `Move line ${letter} up`, (at) => Math.max(0, at - 1)),
      button("down", "↓", `Move line ${letter} down`, (at) => at + 1),
      button("remove", "Remove", `Remove line ${letter}`, () => null)));
    line.addEventListener("pointerdown", (event) => this.drag(event, letter, line));
  }

  // The focus stays on a line that moves within its list, and otherwise passes to the line that was beside it.
  press(button, letter, place) {
    const line = this.lines.get(letter);
    const [list, neighbour] = [line.parentElement, line.nextElementSibling ?? line.previousElementSibling];
    this.put(letter, place);
    const next = line.parentElement === list ? button
      : neighbour?.querySelector(`.${button.className}`) ?? line.querySelector(place === null ? ".add" : ".remove");
    next.focus();
  }

  // `place` counts among the other lines of the proof; null takes the line out.
  put(letter, place) {
    if (!this.order) return this.field.warn("Moving a line would replace what you typed. Correct or empty the box first.");
    const order = this.order.filter((other) => other !== letter);
    if (place !== null) order.splice(place, 0, letter);
    this.field.enter(order.join(", "));
    this.status.textContent = place === null ? `Line ${letter} is out of your proof.`
      : `Line ${letter} is number ${order.indexOf(letter) + 1} of ${order.length}.`;
  }

  show() {
    const order = this.order ?? [];
    const fill = (list, letters) => {
      const lines = letters.map((letter) => this.lines.get(letter));
      const isSame = lines.length === list.children.length && lines.every((line, at) => list.children[at] === line);
      if (!isSame) list.replaceChildren(...lines);
    };
    fill(this.proof, order);
    fill(this.pool, [...this.lines.keys()].filter((letter) => !order.includes(letter)));
    this.advice.textContent = !this.order ? "The lines appear here when the box holds only their letters, with commas between them."
      : order.length ? "" : "Drag lines here, press Add, or type their letters below.";
  }

  // A finger drags by the grip alone, so that the rest of a line still scrolls the page.
  drag(start, letter, line) {
    const isHeld = start.pointerType === "mouse" ? !start.target.closest("button") : start.target.matches(".grip");
    if (!isHeld || start.button || !start.isPrimary || this.field.box.readOnly) return;
    const listening = new AbortController();
    const from = start.clientY + scrollY;
    let [y, isMoving, place] = [start.clientY, false, null];
    const mark = (at) => {
      const others = [...this.proof.children].filter((other) => other !== line);
      others.forEach((other, index) => other.classList.toggle("drop-before", index === at));
      this.target.classList.toggle("drop-last", at === others.length);
    };
    const follow = () => {
      line.style.translate = `0 ${y + scrollY - from}px`;
      const isAbove = (other) => other !== line && other.getBoundingClientRect().top + other.offsetHeight / 2 < y;
      place = y < this.target.getBoundingClientRect().top ? null : [...this.proof.children].filter(isAbove).length;
      mark(place);
    };
    const scrolling = setInterval(() => {
      if (!isMoving) return;
      const hasMoreAbove = this.pool.getBoundingClientRect().top < SCROLL_EDGE;
      const hasMoreBelow = this.target.getBoundingClientRect().bottom > innerHeight - SCROLL_EDGE;
      scrollBy(0, y < SCROLL_EDGE && hasMoreAbove ? -12 : y > innerHeight - SCROLL_EDGE && hasMoreBelow ? 12 : 0);
      follow();
    }, 16);
    const on = (type, listener) => addEventListener(type, listener, { signal: listening.signal });
    const stop = () => {
      listening.abort();
      clearInterval(scrolling);
      line.classList.remove("dragged");
      line.style.translate = "";
      mark(null);
    };
    on("pointermove", (event) => {
      y = event.clientY;
      isMoving ||= Math.abs(y - start.clientY) > DRAG_START;
      line.classList.toggle("dragged", isMoving);
      if (isMoving) follow();
    });
    on("pointerup", () => {
      stop();
      if (isMoving && (place !== null || line.parentElement === this.proof)) this.put(letter, place);
    });
    on("pointercancel", stop);
    on("keydown", (event) => event.key === "Escape" && stop());
  }
}
