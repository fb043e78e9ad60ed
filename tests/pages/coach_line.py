"""The line from a page to the coach. A test can listen to it, hold it up and have it refuse."""

from tests.support import servers

SCRIPT = """
    window.coach = { requests: [], answers: [], fates: [] };
    const line = fetch;
    window.fetch = async (request, options) => {
      if (!/[/](hint|review)[?]/.test(request.url)) return line(request, options);
      coach.requests.push({ url: request.url, signal: options.signal });
      const fate = coach.fates.shift();
      if (fate?.status) {
        const headers = { "Content-Type": "application/problem+json" };
        return new Response(JSON.stringify(fate), { status: fate.status, headers });
      }
      const response = await line(request, options);
      const answer = await response.clone().json();
      if (fate === "held") await new Promise((resolve) => (coach.release = resolve));
      coach.answers.push(answer);
      return response;
    };
"""
PASSED, HELD = "passed", "held"
OVERLOADED = {"status": 503, "code": "overloaded", "detail": "For developers."}


class CoachLine:
    """For a page that was opened with `SCRIPT`."""

    def __init__(self, page):
        self._page = page

    def plan(self, *fates):
        """What becomes of the next requests."""
        self._page.evaluate("(fates) => { coach.fates = fates }", list(fates))

    def wait_until_held(self):
        servers.eventually(lambda: self._page.evaluate("'release' in coach"))

    def release(self):
        self._page.evaluate("coach.release()")

    def requests(self):
        script = "coach.requests.map(({ url, signal }) => ({ url, aborted: signal.aborted }))"
        return self._page.evaluate(script)

    def choices(self):
        """Of the latest hint."""
        return self._page.evaluate("coach.answers.at(-1).choices")

    def decisions(self):
        return self._page.evaluate("coach.answers.flatMap((page) => page.decisions)")
