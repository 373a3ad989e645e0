// Shows times in the reader's zone, which the server does not know.

/** The IANA name of the browser's time zone. */
export const readerZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Rewrites the times that are in another zone. The original stays as a tooltip. */
export function localizeTimes() {
  for (const time of document.querySelectorAll("time[data-zone]")) {
    if (!(time instanceof HTMLTimeElement) || time.dataset.zone === readerZone) continue;
    const at = new Date(time.dateTime);
    const day = at.toLocaleDateString(document.documentElement.lang, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
    const clock = at.toLocaleTimeString("en-GB", { timeStyle: at.getSeconds() ? "medium" : "short" });
    time.title = time.textContent ?? "";
    time.textContent = `${day.replaceAll(",", "")}, ${clock} (${readerZone})`;
    time.dataset.zone = readerZone;
  }
}
