// Handing in without leaving the page until there is a receipt, and the page once nothing can be handed in.

const HAND_IN_TIMEOUT_MS = 60000;
const NO_REPLY = "The server could not be reached, so you have no receipt. Your answers are still here. Check your connection, and try again.";
const LOCKS = { closed: ["Closed", "Hand-in has closed."], spent: ["No attempts left", "You have no attempts left."] };

// The server's reply, or null. A file may take as long as it needs.
async function postHandIn(form) {
  const [data, isUpload] = [new FormData(form), form.enctype === "multipart/form-data"];
  const request = isUpload ? { body: data } : { body: new URLSearchParams(data), signal: AbortSignal.timeout?.(HAND_IN_TIMEOUT_MS) };
  try {
    const response = await fetch(form.action, { method: "POST", headers: { Accept: "application/json" }, ...request });
    return { status: response.status, ...(await response.json()) };
  } catch {
    return null;
  }
}

// Trying again is safe even if only the reply was lost: the same answers sent twice are one hand-in.
async function handIn(form) {
  const button = form.querySelector("button.primary");
  const words = button.textContent;
  const setSending = (detail) => {
    form.ariaBusy = String(detail);
    if (!button.disabled) button.textContent = detail ? "Handing in…" : words;
    form.dispatchEvent(new CustomEvent("sending", { detail, bubbles: true }));
  };
  document.getElementById("not-sent")?.remove();
  setSending(true);
  const reply = await postHandIn(form);
  if (!reply?.receipt && reply?.status !== 409) {
    setSending(false);
    const notice = element("div", { id: "not-sent", className: "notice bad screen-only", role: "alert" },
      element("strong", {}, "Not handed in."), " ", reply?.error ?? NO_REPLY);
    return (button.closest(".bar") ?? form).prepend(notice);
  }
  addEventListener("pageshow", () => setSending(false), { once: true });
  form.ariaBusy = "false"; // the student may stop the next page from loading
  // With 409 nothing was stored, and the server has a question, which it asks on a page of its own.
  if (reply.receipt) location.assign(`${new URL(form.action).pathname}/receipts/${reply.receipt}`);
  else form.submit();
}

// The answers can still be read and copied. `isNews`: the page was made while hand-in was open.
function lockPaper(form, fields, reason, isNews) {
  form.classList.add("locked");
  for (const { root } of fields) {
    for (const box of root.querySelectorAll("[type=text], textarea")) box.readOnly = true;
    for (const control of root.querySelectorAll("[type=radio], [type=checkbox], button")) control.disabled = true;
  }
  if (!isNews) return;
  const [label, sentence] = LOCKS[reason];
  for (const piece of document.querySelectorAll(".while-open, #not-sent")) piece.hidden = true;
  document.getElementById("terms").textContent = sentence;
  Object.assign(document.getElementById("hand-in"), { disabled: true, className: "", textContent: label });
}

// Last of all listeners, since another may hold the hand-in back.
addEventListener("submit", (event) => {
  if (event.defaultPrevented || !event.target.matches("[data-hand-in]")) return;
  event.preventDefault();
  if (event.target.ariaBusy !== "true") handIn(event.target);
});
