import assert from "node:assert/strict";
import { Cancelled, Pace } from "../../../server/corpus/pace";
import { SEARCH_LIMITS, searchWeb } from "../../../server/host/search";
import { limited, pagesOf, type Responder, startSearchServer } from "../../support/learning";

describe("a search of SearXNG", () => {
  let server: Awaited<ReturnType<typeof startSearchServer>>;
  async function search(
    respond: Responder,
    { address = (plain: string) => plain, pace = new Pace(), limits = {} } = {},
  ) {
    server = await startSearchServer(respond);
    return searchWeb(address(server.address), "zorby", pace, { ...SEARCH_LIMITS, ...limits });
  }
  const status =
    (code: number): Responder =>
    (_, response) =>
      response.writeHead(code, { location: "/elsewhere" }).end();
  const body =
    (text: string): Responder =>
    (_, response) =>
      response.end(text);
  afterEach(() => server.stop());

  it("reads pages until one is empty, and sends only the word", async () => {
    const { results } = await search(pagesOf([..."abcd"]));
    assert.deepEqual(
      results.map(([, snippet]) => snippet),
      [..."abcd"],
    );
    assert.deepEqual(
      server.requests.map(({ url }) => url),
      [1, 2, 3].map((page) => `/search?q=zorby&format=json&pageno=${page}`),
    );
  });

  it("stops at a page that repeats, or at the last page allowed", async () => {
    await search((_, response) => pagesOf([..."abc"])(1, response));
    assert.equal(server.requests.length, 2);
    server.stop();
    assert.equal((await search(pagesOf([..."abcdefghij"]), { limits: { pages: 2 } })).results.length, 6);
  });

  it("takes an address with a path, an old query and a password", async () => {
    await search(pagesOf([]), { address: (plain) => `${plain.replace("//", "//me:p%40ss@")}/searx/search?q=old` });
    assert.equal(server.requests[0].url, "/searx/search?q=zorby&format=json&pageno=1");
    assert.equal(server.requests[0].headers.authorization, `Basic ${btoa("me:p@ss")}`);
  });

  it("keeps the pages that came before a fault", async () => {
    const { results, warnings } = await search((page, response) =>
      (page === 1 ? pagesOf([..."abc"]) : status(429))(page, response),
    );
    assert.equal(results.length, 3);
    assert.match(warnings[0], /limiting requests/);
  });

  it("passes the limiter, and asks for no more pages than it allows", async () => {
    const { results, warnings } = await search(limited(pagesOf([..."abcdefghijklmnopqrstuvwxyz"])));
    assert.deepEqual([results.length, warnings, server.requests.length], [12, [], 4]);
  });

  it("looks up four words an hour where a page has enough, and then says why it cannot", async () => {
    const snippets = Array.from({ length: 60 }, (_, number) => `Zorby number ${number}`);
    server = await startSearchServer(limited(pagesOf(snippets, 20)));
    const lookUp = () => searchWeb(server.address, "zorby", new Pace());
    for (let word = 0; word < 4; word++) assert.equal((await lookUp()).results.length, 20);
    await assert.rejects(lookUp(), /limiting requests, usually to four an hour/);
  });

  it("knows the limiter's way of turning away a bot", () =>
    assert.rejects(
      search((_, response) => response.writeHead(302, { location: "/" }).end()),
      /lets only browsers search/,
    ));

  it("follows no redirect", async () => {
    await assert.rejects(search(status(302)), /redirects elsewhere/);
    assert.equal(server.requests.length, 1);
  });

  it("says that JSON is switched off", () => assert.rejects(search(status(403)), /add "json" to search\.formats/));
  it("names another error", () => assert.rejects(search(status(502)), /127\.0\.0\.1:\d+ answered with error 502/));
  it("refuses a web page", () => assert.rejects(search(body("<html>")), /did not answer with SearXNG's JSON/));
  it("refuses too long a page", () => assert.rejects(search(body("x".repeat(3 * 2 ** 20))), /over 2 MB/));
  it("gives up on silence", () =>
    assert.rejects(
      search(() => undefined, { limits: { seconds: 0.05 } }),
      /did not answer in/,
    ));
  it("names a dropped connection", () =>
    assert.rejects(
      search((_, response) => response.destroy()),
      /server at [\d.:]+ gave no whole answer; try again\.$/,
    ));
  it("says that the server is not running", async () => {
    server = await startSearchServer(pagesOf([]));
    server.stop();
    await assert.rejects(searchWeb(server.address, "zorby", new Pace()), /is not running/);
  });
  it("refuses an address with no scheme", () =>
    assert.rejects(search(pagesOf([]), { address: (plain) => plain.slice(7) }), /must start with/));

  it("says that the engines are down", () =>
    assert.rejects(
      search(body('{"results":[],"unresponsive_engines":[["one","timeout"]]}')),
      /no answer from its search engines/,
    ));

  it("passes over results of the wrong shape", async () => {
    assert.deepEqual((await search(body('{"results":[null,7,{"title":"Only","content":{}}]}'))).results, [
      ["Only", ""],
    ]);
  });

  it("can be cancelled while it waits", async () => {
    const cancel = new AbortController();
    await assert.rejects(
      search(() => cancel.abort(), { pace: new Pace(undefined, cancel.signal) }),
      Cancelled,
    );
  });
});
