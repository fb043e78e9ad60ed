// On a phone the list of pages is one line that scrolls sideways.
const current = document.querySelector(".manual > nav [aria-current]");
if (current instanceof HTMLElement && current.parentElement) {
  const list = current.parentElement;
  list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
}
