import { unescape } from "node:querystring";
import { InputError } from "../common/input-error";
import { Cancelled, type Pace } from "../corpus/pace";

export interface SearchLimits {
  readonly pages: number;
  /** For each page. */
  readonly seconds: number;
  readonly bytes: number;
}

/** SearXNG's limiter allows an address four requests for JSON in an hour, and counts those that it refuses. */
export const SEARCH_LIMITS: SearchLimits = { pages: 4, seconds: 15, bytes: 2 * 2 ** 20 };

/** One page usually has this many results with the word in them, which leaves the other requests for other words. */
const ENOUGH_RESULTS = 15;

export interface Snippets {
  /** Each result's title and snippet. */
  readonly results: readonly (readonly [string, string])[];
  /** Why the search ended early, if it did. */
  readonly warnings: readonly string[];
}

const PASS = "have your address added to pass_ip in its limiter.toml";
const REFUSALS = new Map([
  [401, "asks for a password; put it in the address, as in https://name:password@host/"],
  [403, 'refused the request; add "json" to search.formats in its settings.yml'],
  [404, "has no search page at that address"],
  [429, `is limiting requests, usually to four an hour; try later, or ${PASS}`],
]);

/** By the code of the system's error. Any other is a lost connection. */
const NETWORK_FAULTS: readonly (readonly [RegExp, string])[] = [
  [/^ECONNREFUSED$/, "is not running, or listens on another port"],
  [/^(?:ENOTFOUND|EAI_)/, "cannot be found; check its name and your connection"],
  [/UNREACH$|TIMEOUT$|TIMEDOUT$/, "cannot be reached; check its address and your connection"],
  [/CERT|_SIGNATURE$/, "has a certificate that this computer does not trust"],
  [/^ERR_SSL|^EPROTO$/, "does not speak HTTPS at that address; try http://"],
];

/** Searches a SearXNG server through its JSON API. The server is sent the word and a page number, and no more. */
export async function searchWeb(server: string, word: string, pace: Pace, limits = SEARCH_LIMITS): Promise<Snippets> {
  const address = searchAddress(server);
  const results = new Map<string, [string, string]>();
  const warnings: string[] = [];
  const hasEnough = () =>
    [...results.values()].filter((result) => result.join(" ").toLowerCase().includes(word)).length >= ENOUGH_RESULTS;
  for (let page = 1, before = -1; page <= limits.pages && results.size > before && !hasEnough(); page++) {
    await pace.pause(`Searching, page ${page}`, (page - 1) / limits.pages);
    before = results.size;
    try {
      // A server that has run out of results may repeat them, which ends the search too.
      for (const { title, content } of await fetchPage(address, word, page, limits, pace.signal)) {
        const result: [string, string] = [textOf(title), textOf(content)];
        results.set(result[1] || result[0], result);
      }
    } catch (error) {
      if (!(error instanceof InputError) || results.size === 0) throw error;
      warnings.push(`Only ${page - 1} of the pages came. ${error.message}`);
    }
  }
  return { results: [...results.values()], warnings };
}

function textOf(field: unknown): string {
  return typeof field === "string" ? field : "";
}

/** Takes the server's home page or its search page, with or without an old query. */
function searchAddress(server: string): URL {
  const address = URL.canParse(server.trim()) ? new URL(server.trim()) : undefined;
  if (address?.protocol !== "https:" && address?.protocol !== "http:") {
    throw new InputError("The SearXNG server's address must start with https:// or http://.");
  }
  address.pathname = address.pathname.replace(/(?:\/search)?\/*$/, "/search");
  address.search = address.hash = "";
  return address;
}

/** The limiter refuses a request that does not accept HTML, or names no language. `format` still makes the answer JSON. */
const HEADERS = { accept: "application/json, text/html;q=0.5", "accept-language": "en", "user-agent": "Tonewalk" };

type Result = { readonly title?: unknown; readonly content?: unknown };

async function fetchPage(
  address: URL,
  word: string,
  page: number,
  limits: SearchLimits,
  cancel?: AbortSignal,
): Promise<Result[]> {
  const fault = (what: string) => new InputError(`The SearXNG server at ${address.host} ${what}.`);
  const query = new URLSearchParams({ q: word, format: "json", pageno: String(page) });
  const login = Buffer.from(unescape(`${address.username}:${address.password}`)).toString("base64");
  const timeout = AbortSignal.timeout(1000 * limits.seconds);
  const chunks: Uint8Array[] = [];
  try {
    const response = await fetch(`${address.origin}${address.pathname}?${query.toString()}`, {
      headers: { ...HEADERS, ...(address.username !== "" && { authorization: `Basic ${login}` }) },
      // A redirect would send the word to a server that the user did not name.
      redirect: "manual",
      signal: AbortSignal.any(cancel ? [timeout, cancel] : [timeout]),
    });
    if (!response.ok) {
      await response.body?.cancel();
      if (response.status < 400) throw fault(whyRedirected(response, address));
      throw fault(REFUSALS.get(response.status) ?? `answered with error ${response.status}`);
    }
    let bytes = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((bytes += chunk.length) > limits.bytes) throw fault(`sent a page of over ${limits.bytes / 2 ** 20} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (cancel?.aborted) throw new Cancelled();
    if (timeout.aborted) throw fault(`did not answer in ${limits.seconds} seconds`);
    const code = (error as { cause?: NodeJS.ErrnoException }).cause?.code ?? "";
    throw fault(NETWORK_FAULTS.find(([codes]) => codes.test(code))?.[1] ?? "gave no whole answer; try again");
  }

  const { results, unresponsive_engines: failed } = parseAnswer(Buffer.concat(chunks).toString());
  if (!Array.isArray(results)) throw fault("did not answer with SearXNG's JSON; check the address");
  if (page === 1 && results.length === 0 && Array.isArray(failed) && failed.length > 0) {
    throw fault("got no answer from its search engines; try later");
  }
  return results.filter((result): result is Result => typeof result === "object" && result !== null);
}

/** The limiter sends a request that it takes for a bot's to the server's home page. */
function whyRedirected({ headers }: Response, address: URL): string {
  const location = headers.get("location") ?? "";
  const isHome = URL.canParse(location, address.href) && new URL(location, address).href === new URL(".", address).href;
  return isHome ? `lets only browsers search; ${PASS}` : "redirects elsewhere; name the address that it redirects to";
}

function parseAnswer(body: string): { results?: unknown; unresponsive_engines?: unknown } {
  try {
    return (JSON.parse(body) as object | null) ?? {};
  } catch {
    return {};
  }
}
