// The draft of a served paper lives on the server. This browser holds an edit only until the server has it.

const SAVE_PAUSE_MS = 1500;
const LONGEST_RETRY_MS = 15000;
const SAVE_TIMEOUT_MS = 15000;
const CLOSING_PAUSE_MS = 15000;
const SAVED_AT_ONCE = 60000; // characters: with what they replace, they must fit in one request

// A browser may refuse its storage, or have filled it.
function withStorage(action) {
  try {
    return action() ?? null;
  } catch {
    return undefined;
  }
}

// One part. `saved` is the server's text as last seen here, and `sent` one whose fate is not yet known.
class DraftPart {
  constructor(field, saved, key) {
    Object.assign(this, { field, saved, key, sent: null, isEdited: false, isKept: false, question: null });
    const edit = withStorage(() => JSON.parse(localStorage.getItem(key)));
    if (edit?.text?.trim() === saved.trim()) withStorage(() => localStorage.removeItem(key));
    else if (edit?.over) this.resume(edit.text, edit.over);
  }

  // Takes up an edit from an earlier visit, which could replace the texts `over`.
  resume(text, over) {
    const newest = this.saved;
    this.field.value = text;
    if (!over.some((seen) => seen.trim() === newest.trim())) {
      this.saved = over[0];
      this.ask(newest);
    }
    this.edit();
  }

  get over() {
    return this.sent === null ? [this.saved] : [this.saved, this.sent];
  }

  edit() {
    this.isEdited = true;
    this.record = JSON.stringify({ text: this.field.value, over: this.over });
    this.isKept = withStorage(() => localStorage.setItem(this.key, this.record)) === null;
  }

  // The box and the server agree. Another tab's edit may be under the same key by now.
  settle(text) {
    Object.assign(this, { saved: text, sent: null, isEdited: false });
    withStorage(() => localStorage.getItem(this.key) === this.record && localStorage.removeItem(this.key));
    this.dismiss();
  }

  // The server's reply says that it has `newest`.
  receive(newest, isConflict) {
    const { sent } = this;
    const typed = this.field.value;
    this.sent = null;
    if (newest.trim() === typed.trim() || (sent === typed && !isConflict)) return this.settle(newest);
    if (sent !== null && !isConflict) {
      this.saved = newest;
      return this.edit();
    }
    if (newest.trim() === this.saved.trim()) return this.dismiss();
    if (this.isEdited || !newest.trim()) {
      this.edit();
      return this.ask(newest);
    }
    this.field.value = newest;
    this.settle(newest);
  }

  ask(newest) {
    if (this.question && this.asked === newest) return;
    const choose = (isMine) => () => {
      this.dismiss();
      this.saved = newest;
      this.field.enter(isMine ? this.field.value : newest);
    };
    const isBlank = !newest.trim();
    const button = (text, onclick) => element("button", { type: "button", onclick }, text);
    this.dismiss();
    this.asked = newest;
    this.question = element("div", { className: "notice warn conflict screen-only", role: "alert" },
      `In another tab or on another device, ${this.field.label} was ${isBlank ? "cleared." : "changed to"}`,
      element("span", { className: "typed" }, newest),
      element("p", { className: "actions" },
        button(isBlank ? "Clear it here" : "Use that", choose(false)), button("Keep this one", choose(true))));
    this.field.root.before(this.question);
  }

  dismiss() {
    this.question?.remove();
    this.question = null;
  }
}

class ServerDraft {
  constructor(form, fields) {
    this.form = form;
    this.status = document.getElementById("status");
    this.loaded = JSON.parse(form.dataset.saved);
    const { answers, keys } = this.loaded;
    this.parts = fields.map((field) => new DraftPart(field, answers[field.label], keys[field.label]));
    Object.assign(this, { timer: null, isBusy: false, failures: 0, isLeaving: false });
    for (const part of this.parts) {
      this.adoptBrowserDraft(part);
      part.field.root.addEventListener("input", () => {
        part.edit();
        this.isLeaving = false;
        this.update();
      });
    }
    for (const event of ["online", "focus", "filechange"]) addEventListener(event, () => this.save());
    addEventListener("pageshow", ({ persisted }) => persisted && this.save());
    addEventListener("pagehide", () => this.saveInParting());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.saveInParting() : this.save()));
    addEventListener("sending", ({ detail: isSending, target }) => {
      // The page's answers may be those of any hand-in since it was loaded; a file is only in a new one.
      if (isSending) this.handinBefore = (target === form ? this.loaded : this.state).handin;
      this.isLeaving = isSending && target === form;
      if (!isSending) this.save();
    });
    addEventListener("beforeunload", (event) => {
      if (!this.isLeaving && this.parts.some((part) => part.isEdited && !part.isKept)) event.preventDefault();
    });
    // At random, so that a class does not ask all at once.
    setInterval(() => Date.now() >= this.askAt && !document.hidden && this.save(), CLOSING_PAUSE_MS * (1 + Math.random()));
    this.take(this.loaded);
    this.update();
  }

  // An earlier ltgrade kept the whole draft in the browser, each part with the server's time.
  adoptBrowserDraft(part) {
    const { label } = part.field;
    const key = JSON.parse(this.form.dataset.draft)[label];
    const old = withStorage(() => JSON.parse(localStorage.getItem(key)));
    if (old?.text && old.time > Number(this.form.dataset.handedIn ?? 0) && !part.isEdited) {
      part.resume(old.text, [this.loaded.unsent.includes(label) ? "" : part.saved]);
    }
    withStorage(() => localStorage.removeItem(key));
  }

  isTooLong(part) {
    return part.field.value.length > this.loaded.limit;
  }

  get waiting() {
    const stands = (part) => part.field.label in this.state.answers;
    return this.parts.filter((part) => part.isEdited && !part.question && !this.isTooLong(part) && stands(part));
  }

  post(edits, options) {
    const body = JSON.stringify({ paper: this.loaded.paper, edits: Object.fromEntries(edits) });
    return fetchJson(this.form.dataset.save, { method: "POST", body, ...options });
  }

  // Also fetches what was typed elsewhere. A text is sent until it is answered, and only then a newer one.
  async save() {
    if (this.isBusy) return;
    clearTimeout(this.timer);
    Object.assign(this, { timer: null, isBusy: true });
    let length = 0;
    const batch = this.waiting.filter((part, index) => (length += part.field.value.length) <= SAVED_AT_ONCE || !index);
    for (const part of batch) {
      part.sent ??= part.field.value;
      part.edit();
    }
    this.noteSeen();
    const edits = batch.map((part) => [part.field.label, { text: part.sent, over: [part.saved] }]);
    try {
      this.take(await this.post(edits, { signal: AbortSignal.timeout?.(SAVE_TIMEOUT_MS) }));
      this.failures = 0;
    } catch {
      this.failures += 1;
    }
    for (const part of this.failures ? [] : this.parts) {
      const { label } = part.field;
      const isUnanswered = part.sent !== null && !batch.includes(part);
      if (label in this.state.answers && !isUnanswered) part.receive(this.state.answers[label], this.state.conflicts.includes(label));
    }
    this.isBusy = false;
    this.update();
  }

  // A hidden page may never run again, so this request must be able to outlive it.
  saveInParting() {
    if (this.isLeaving || !this.waiting.length) return;
    const edits = this.waiting.map((part) => [part.field.label, { text: part.field.value, over: part.over }]);
    for (const part of this.waiting) {
      part.sent ??= part.field.value;
      part.edit();
    }
    this.noteSeen();
    this.post(edits, { keepalive: true }).catch(() => {});
  }

  // The number of the hand-in stays as it was loaded, so that the server asks about any later one.
  noteSeen() {
    const answers = Object.fromEntries(this.parts.map((part) => [part.field.label, part.over]));
    const seen = JSON.stringify({ paper: this.loaded.paper, handin: this.loaded.handin, answers });
    for (const input of document.getElementsByName("seen")) input.value = seen;
  }

  update() {
    this.noteSeen();
    // A hand-in whose reply was lost has arrived all the same.
    const isAllSent = !this.state.unsent.length && !this.parts.some((part) => part.isEdited);
    if (this.state.handin !== this.handinBefore && isAllSent) document.getElementById("not-sent")?.remove();
    const trouble = this.trouble();
    const message = trouble || this.progress();
    if (this.status.textContent !== message) this.status.textContent = message;
    this.status.classList.toggle("unsaved", Boolean(trouble));
    if (this.state.unsent.join() !== this.loaded.unsent.join()) document.getElementById("unsent")?.remove();
    if (this.waiting.length && this.timer === null && !this.isBusy) {
      // At random, so that a class does not return all at once.
      const retry = Math.min(LONGEST_RETRY_MS, SAVE_PAUSE_MS * 2 ** this.failures) * (0.5 + Math.random() / 2);
      this.timer = setTimeout(() => this.save(), this.failures ? retry : SAVE_PAUSE_MS);
    }
  }

  // Only the server says that hand-in has closed. What was typed until then is still saved as the draft.
  take(state) {
    const { locked, closes_in: seconds } = (this.state = state);
    this.askAt = seconds === null ? Infinity : Date.now() + 1000 * seconds;
    if (locked && !this.isLocked) lockPaper(this.form, this.parts.map((part) => part.field), locked, state !== this.loaded);
    this.isLocked ||= Boolean(locked);
  }

  trouble() {
    const labels = (test) => this.parts.filter(test).map((part) => part.field.label).join(", ");
    const disputed = labels((part) => part.question);
    const long = labels((part) => part.isEdited && this.isTooLong(part));
    if (this.failures && this.waiting.length) {
      const isKept = this.waiting.every((part) => part.isKept);
      return `Not saved on the server; trying again. ${isKept ? "Kept in this browser." : "Keep this page open."}`;
    }
    if (this.state.paper !== this.loaded.paper) return "Your paper has been changed: reload this page.";
    if (this.isLocked && !this.state.locked) return "You can hand in again: reload this page.";
    if (disputed) return `Not saved: choose an answer for ${disputed}.`;
    return long && `Not saved: ${long} is too long.`;
  }

  progress() {
    if (this.waiting.length) return "Saving the draft…";
    if (this.state.unsent.length && this.isLocked) {
      return this.state.handin ? "Later changes are kept, but were not handed in." : "Your draft is kept, but it was not handed in.";
    }
    if (this.state.unsent.length) return "Draft saved; not handed in.";
    if (!this.state.handin) return "";
    return this.state.handin === this.loaded.handin ? "No changes since you handed in." : "Handed in. Reload this page for the receipt.";
  }
}

// Practice has one user and one computer, so the tab remembers. A reload may post older answers again.
function keepPractice(fields) {
  for (const field of fields) {
    const key = `ltgrade practice ${location.pathname} ${field.label}`;
    const text = withStorage(() => sessionStorage.getItem(key));
    if (typeof text === "string" && text.trim() !== field.value.trim()) field.enter(text);
    field.root.addEventListener("input", () => withStorage(() => sessionStorage.setItem(key, field.value)));
  }
}

if (paperForm?.dataset.save) new ServerDraft(paperForm, paperFields);
else keepPractice(paperFields);
