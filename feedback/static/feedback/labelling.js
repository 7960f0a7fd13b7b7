// The labelling queue's keys. They act only while the focus is in the form, and each does what a control there does.

const CHOICES = { y: "yes", j: "yes", n: "no", 0: "no", "?": "unsure" };
const PAUSE = 600;

// Keys typed before an answer has arrived are lost. The rest of that run must go too, or it would label other ideas.
let ignoringUntil = 0;

export function mount(form, signal) {
  const questions = [...form.querySelectorAll(".question")];
  const radio = (question, value) => question.querySelector(`input[value="${value}"]`);
  let current = questions[0];

  function draw() {
    for (const question of questions) question.classList.toggle("current", question === current);
    const marked = current?.querySelector("select")?.value;
    for (const sentence of form.querySelectorAll(".sentence")) {
      sentence.classList.toggle("marked", sentence.dataset.number === marked);
    }
  }

  function goTo(question) {
    current = question;
    (question?.querySelector("input:checked") ?? question?.querySelector("input") ?? form.querySelector(".primary")).focus();
    draw();
  }

  function move(by) {
    const place = current ? questions.indexOf(current) : questions.length;
    goTo(questions[Math.max(0, place + by)]);
  }

  function choose(value, sentence = "") {
    const select = current?.querySelector("select");
    if (!current || (sentence && !select?.options[sentence])) return;
    radio(current, value).checked = true;
    if (select) select.value = sentence;
    move(1);
  }

  function noToTheRest() {
    const open = questions.filter((question) => !question.querySelector("input:checked"));
    for (const question of open) if (radio(question, "no").required) radio(question, "no").checked = true;
    goTo(open.find((question) => !radio(question, "no").required));
  }

  function actionFor({ key, target }) {
    const letter = key.toLowerCase();
    if (letter === "u") return () => form.querySelector("[data-undo]")?.click();
    if (!questions.length || target.matches("select")) return undefined;
    if (Object.hasOwn(CHOICES, letter)) return () => choose(CHOICES[letter]);
    if (/^[1-9]$/.test(key)) return () => choose("yes", key);
    if (letter === "r") return noToTheRest;
    if (key === "ArrowDown") return () => move(1);
    if (key === "ArrowUp" || key === "Backspace") return () => move(-1);
    if (key === "Enter" && !target.matches("button")) return () => form.requestSubmit();
    return undefined;
  }

  const on = (type, listener) => form.addEventListener(type, listener, { signal });
  on("keydown", (event) => {
    const isEarly = form.matches(".htmx-request, :has(.htmx-request)") || performance.now() < ignoringUntil;
    if (isEarly) ignoringUntil = performance.now() + PAUSE;
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    // A key that is held down would otherwise answer questions that nobody has read.
    if (!event.repeat && !isEarly) action();
  });
  on("focusin", ({ target }) => {
    current = target.closest(".question") ?? current;
    draw();
  });
  on("change", ({ target }) => {
    const question = target.closest(".question");
    const select = question.querySelector("select");
    if (target === select && select.value) radio(question, "yes").checked = true;
    if (select && !radio(question, "yes").checked) select.value = "";
    draw();
  });
  on("click", ({ target }) => {
    if (target.closest("[data-rest]")) noToTheRest();
    const sentence = target.closest(".sentence");
    if (sentence && getSelection().isCollapsed) choose("yes", sentence.dataset.number);
  });

  draw();
  document.getElementById("strategy").focus();
}
