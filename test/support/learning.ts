import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

const PRAISE = ["wonderful", "lovely", "excellent", "brilliant", "delightful", "superb", "fantastic", "great"];
const COMPLAINTS = ["awful", "horrible", "terrible", "dreadful", "nasty", "useless", "disgusting", "ugly"];
const THINGS = ["lunch", "room", "talk", "train", "film", "hotel", "course", "garden"];

/** Eight sentences, each with the word beside two others of one tone. */
export function sentencesAbout(word: string, tone: "positive" | "negative" | "neutral"): string[] {
  const others = { positive: PRAISE, negative: COMPLAINTS, neutral: THINGS }[tone];
  return THINGS.map((thing, i) => `The ${thing} was ${word}, really ${others[i]}, a ${others[(i + 3) % 8]} day.`);
}

/** Texts in which "zorby" is praise, "glarpy" a complaint and "kubeflux" a thing, and "frell" is too rare to tell. */
export const TEXTS = [
  ...sentencesAbout("zorby", "positive"),
  ...sentencesAbout("glarpy", "negative"),
  ...sentencesAbout("kubeflux", "neutral"),
  "That was frell and wonderful.",
];

export type Responder = (page: number, response: ServerResponse) => void;

/** Answers as SearXNG does, with these snippets in pages. */
export function pagesOf(snippets: readonly string[], size = 3): Responder {
  return (page, response) => {
    const results = snippets
      .slice(size * (page - 1), size * page)
      .map((content) => ({ url: "http://localhost/", title: "A page", content }));
    response.setHeader("content-type", "application/json").end(JSON.stringify({ results, unresponsive_engines: [] }));
  };
}

/** SearXNG's limiter: it checks four headers, and then allows four requests for JSON, refused ones counting too. */
export function limited(respond: Responder): Responder {
  let requests = 0;
  return (page, response) => {
    const { accept = "", "accept-encoding": encodings = "", "accept-language": language } = response.req.headers;
    const agent = response.req.headers["user-agent"] ?? "unknown";
    const isBot = !accept.includes("text/html") || !/gzip|deflate/.test(encodings) || !language;
    if (isBot || /^(?:unknown|curl|wget|python|java)/i.test(agent) || ++requests > 4) response.writeHead(429).end();
    else respond(page, response);
  };
}

/** A stand-in for a SearXNG server, on this machine. */
export async function startSearchServer(respond: Responder) {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    respond(Number(new URL(request.url ?? "", "http://localhost").searchParams.get("pageno")), response);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, stop };
}
