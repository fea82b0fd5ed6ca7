"""Nothing that a page does gets out of the browser, whether or not a test's routes see it."""

import select
import socket

import pytest

from bench import browser

REACH_OUT = """async (address) => {
  for (const rel of ["dns-prefetch", "preconnect"]) {
    const link = Object.assign(document.createElement("link"), {rel, href: `http://${address}`});
    document.head.append(link);
  }
  const attempt = (address) => Promise.all([
    fetch(`http://${address}`, {signal: AbortSignal.timeout(5000)}).catch(() => {}),
    new Promise((ended) => {
      new WebSocket(`ws://${address}`).onclose = ended;
      setTimeout(ended, 5000);
    }),
  ]);
  const script = `(${attempt})("${address}").then(postMessage.bind(self, 0, []))`;
  const worker = new Worker(URL.createObjectURL(new Blob([script])));
  await Promise.all([attempt(address), new Promise((ended) => (worker.onmessage = ended))]);
}"""


@pytest.mark.full
@pytest.mark.skipif(not browser.PROGRAM, reason=browser.MISSING)
def test_a_page_cannot_reach_even_a_local_port():
    with socket.create_server(("127.0.0.1", 0)) as server, browser.chromium() as chromium:
        page = chromium.new_page()
        page.route("**/page", lambda route: route.fulfill(body="", content_type="text/html"))
        page.goto("http://ferry.localhost/page")
        page.unroute("**/page")
        for host in ("127.0.0.1", "localhost"):
            page.evaluate(REACH_OUT, f"{host}:{server.getsockname()[1]}")
        assert select.select([server], [], [], 0)[0] == []
