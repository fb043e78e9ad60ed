// Gives a long page a list of contents, and keeps the current page's link in view.

const FEWEST_SECTIONS = 3;

/** Return a list of links to these headings. @param {HTMLElement[]} headings */
function contents(headings) {
  const list = document.createElement("ol");
  for (const heading of headings) {
    // A heading that can take the focus makes a screen reader go on reading from there.
    heading.tabIndex = -1;
    const link = document.createElement("a");
    Object.assign(link, { href: `#${heading.id}`, textContent: heading.textContent });
    list.appendChild(document.createElement("li")).append(link);
  }
  const nav = document.createElement("nav");
  Object.assign(nav, { className: "contents", ariaLabel: "Contents" });
  nav.append(list);
  return nav;
}

const headings = [...document.querySelectorAll("h2")];
if (headings.length >= FEWEST_SECTIONS) document.querySelector("h1")?.after(contents(headings));

// On a phone the list of pages is one line that scrolls sideways.
const current = document.querySelector(".manual > nav [aria-current]");
if (current instanceof HTMLElement && current.parentElement) {
  const list = current.parentElement;
  list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
}
