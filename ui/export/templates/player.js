"use strict";

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const pages = Array.from(document.querySelectorAll("section"));
const printed = Array.from(byId("console").querySelectorAll("span"));
const slider = /** @type {HTMLInputElement} */ (byId("position"));
/** @type {Record<string, number>} How far each key moves. */
const moves = { ArrowRight: 1, PageDown: 1, " ": 1, ArrowLeft: -1, PageUp: -1, Home: -Infinity, End: Infinity };

let shown = 0;
/** @type {PointerEvent | null} */
let swipeStart = null;

/** @param {HTMLElement | null} line The line of source that is running, if there is one. */
function showLine(line) {
    for (const earlier of document.querySelectorAll("li[aria-current]")) earlier.removeAttribute("aria-current");
    if (!line) return;
    line.setAttribute("aria-current", "step");
    for (const file of document.querySelectorAll("details")) file.open = file.contains(line);
    byId("sources").scrollTop = line.offsetTop - byId("sources").clientHeight / 2;
}

/** @param {number} index A page, from 0. One out of range shows the first or the last. */
function show(index) {
    pages[shown].hidden = true;
    shown = Math.max(0, Math.min(pages.length - 1, index));
    const page = pages[shown];
    page.hidden = false;
    showLine(document.getElementById("line-" + page.dataset.line));
    for (const text of printed) text.hidden = Number(text.dataset.step) > Number(page.dataset.printed);
    byId("console").scrollTop = byId("console").scrollHeight;
    byId("step").textContent = String(page.dataset.step);
    slider.valueAsNumber = shown;
    byId("back").toggleAttribute("disabled", shown === 0);
    byId("next").toggleAttribute("disabled", shown === pages.length - 1);
    history.replaceState(null, "", "#" + (shown + 1));
}

function showLinkedPage() {
    show((parseInt(location.hash.slice(1), 10) || 1) - 1);
}

/** @param {KeyboardEvent} event */
function stepByKey(event) {
    const pressesControl =
        event.key === " " && event.target instanceof Element && event.target.matches("button, summary");
    if (!(event.key in moves) || pressesControl || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(shown + moves[event.key]);
}

/** @param {PointerEvent} event */
function endSwipe(event) {
    if (!swipeStart || swipeStart.pointerId !== event.pointerId) return;
    const across = event.clientX - swipeStart.clientX;
    const down = event.clientY - swipeStart.clientY;
    if (Math.abs(across) > Math.max(40, Math.abs(down))) show(shown - Math.sign(across));
}

addEventListener("keydown", stepByKey);
addEventListener("hashchange", showLinkedPage);
byId("pages").addEventListener("pointerdown", (event) => {
    swipeStart = event.pointerType === "mouse" ? null : event;
});
byId("pages").addEventListener("pointerup", endSwipe);
byId("back").addEventListener("click", () => show(shown - 1));
byId("next").addEventListener("click", () => show(shown + 1));
slider.addEventListener("input", () => show(slider.valueAsNumber));
slider.max = String(pages.length - 1);
showLinkedPage();
