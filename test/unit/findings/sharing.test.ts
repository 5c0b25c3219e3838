import assert from "node:assert/strict";
import { openLexicon } from "../../../server/host/lexicon";
import { judgedIn } from "../../../server/survey/findings/figures";
import { findingsOf } from "../../../server/survey/findings/findings";
import { reportOf } from "../../../server/survey/report/document";
import { Redactor } from "../../../server/survey/sharing/redactor";
import { sharedFindingsOf } from "../../../server/survey/sharing/shared";
import { type Cells, studied, times } from "../../support/judged";

const lexicon = openLexicon();

/** Each secret is written in as {kind:words}. */
function check(written: string, language = "en"): void {
  const text = written.replace(/\{[^:]+:(.*?)\}/g, "$1");
  assert.equal(new Redactor(lexicon).redact({ text, language }).text, written.replace(/\{([^:]+):.*?\}/g, "[$1]"));
}

const shared = async (responses: Cells[]) => sharedFindingsOf(await studied(responses), lexicon);
const report = async (responses: Cells[]) => reportOf(await shared(responses));
const team = (Team: string, size: number, Answer = "- [-Parking] There is never anywhere to park.") =>
  times(size, { Team, Answer });

describe("redaction", () => {
  const cases = {
    "names, common or not": [
      "My manager {name:Sarah Okafor} never listens.",
      "{name:Oyelaran} shouted at me, and so did Dr {name:Wiśniewska-Lee}.",
      "I asked {name:Siobhan O'Neill} about {name:Priya}'s rota.",
    ],
    "names that are ordinary words": [
      "{name:Will} was rude.",
      "I told {name:Hope} and {name:Baker}.",
      "{name:Pat} on reception is lovely.",
      "thanks to nurse {name:joy}",
      "i spoke to {…:bob} and then miss {name:green} shouted",
    ],
    "first names that are ordinary words, with no capital to show it": [
      "{…:grace} in accounts lost my form",
      "why does {…:sue} get every weekend off",
      "ask for {…:dawn} at the front desk",
      "{…:april} from accounts was dismissive",
      "{name:May} from accounts was dismissive.",
      "{…:will} never does his share",
      "i gave {…:grace} the form, and my friend {name:rob} saw it",
      "I dislike how {…:ray} treats people",
    ],
    "nothing where those are used as words": [
      "the bill was wrong and there is no hope",
      "please mark the lanes and bill me monthly",
      "in june the pool was shut, and it may close again",
      "be frank with us, and the nurse will need less time",
      "we drove 20 miles to the ward",
    ],
    "names with no capitals, or all": [
      "my manager {name:dave okafor} is a bully",
      "ask {…:thandiwe} about it",
      "NURSE {name:KELLY} WAS SO RUDE",
    ],
    "phone numbers": [
      "Ring {phone:07700 900123} or {phone:+1 (555) 010-4477}.",
      "It is {phone:oh seven seven double oh nine one two}.",
    ],
    addresses: [
      "I live at {address:14 Larch Close}, {name:Fernby}, {address:ZZ1 1AA}.",
      "sent to {address:flat 3, 221b old mill road} instead",
      "The van never came to {address:Acacia Avenue}.",
      "i live on {address:elm street} by the school",
    ],
    "emails and links": ["Write to {email:j.doe+x@example.org}, see {link:https://example.org/me} or {name:@jdoe_1}."],
    identifiers: [
      "My staff number is {number:482} and my order {number:AB-10293} is late.",
      "Badge {number:E4471}, in room {number:12}, born {date:03/04/1985}.",
      "the account {number:jsmith84} is locked",
      "They clamped {number:AB12 CDE} under case {number:7XK9PM2}.",
    ],
    "nothing from ordinary answers": [
      "I waited 45 minutes on Monday, and the GP didn't apologise.",
      "App crashes at login, so the admin rebooked my physio.",
      "Neither of the apps works on the wi-fi in the carpark.",
      "Parking costs £1200 a year, up from 2024. Will not renew.",
      "It's a 5 minute walk, and we were seen at 10.30am on the 3rd.",
      "The doctor who rang could've asked the Dr to come, and I hope to sue them.",
    ],
  };
  for (const [kind, texts] of Object.entries(cases))
    it(`takes out ${kind}`, () => texts.forEach((text) => check(text)));

  it("takes out names in other languages, and leaves German nouns", () => {
    check("La enfermera {name:Carmen Ruiz} fue muy amable.", "es");
    check("Das Essen war kalt, und Frau {name:Koch} war unfreundlich.", "de");
  });

  it("takes out the whole of a secret that an excerpt cuts through", () => {
    const text = "Please ring 07700 900123 today.";
    assert.equal(
      new Redactor(lexicon).redact({ text, language: "en" }, { start: 0, end: 15 }).text,
      "Please ring [phone]",
    );
  });
});

describe("groups in a report", () => {
  const sizesOf = async (responses: Cells[]) =>
    (await shared(responses)).findings.questions[0].groups.map(({ name, counts }) => `${name} ${judgedIn(counts)}`);

  it("are pooled below five", async () => {
    assert.deepEqual(await sizesOf([...team("Sales", 9), ...team("Legal", 2), ...team("Audit", 4)]), [
      "Sales 9",
      "(smaller groups) 6",
    ]);
  });

  it("cannot be had by subtraction from the total", async () => {
    assert.deepEqual(await sizesOf([...team("Sales", 12), ...team("Support", 6), ...team("Legal", 1)]), [
      "Sales 12",
      "(smaller groups) 7",
    ]);
    assert.deepEqual(await sizesOf([...team("Sales", 12), ...team("Legal", 1)]), []);
  });

  it("are sized by their answers, not by blanks", async () => {
    assert.deepEqual(await sizesOf([...team("Sales", 12), ...team("Legal", 1), ...team("Legal", 9, "/ N/A")]), []);
  });

  it("are named nowhere once they are pooled, though the view keeps them", async () => {
    const responses = [
      ...team("Sales", 90, "+ Fine"),
      ...team("Support", 20),
      ...team("Legal", 1, "- [-Pay] The pay in legal is far too low."),
    ];
    const page = await report(responses);
    assert.match(page, /The pay in \[name\] is far too low/);
    assert.doesNotMatch(page, /legal|Support/i);
    assert.equal(findingsOf(await studied(responses)).questions[0].groups.length, 3);
  });

  it("include no month of fewer than five", async () => {
    const months = [6, 1, 7, 2].flatMap((size, month) =>
      times(size, { Date: `2026-0${month + 1}-15`, Answer: "- Bad" }),
    );
    const { periods } = (await shared(months)).findings.questions[0];
    assert.deepEqual(
      periods.map(({ name, counts }) => `${name} ${judgedIn(counts)}`),
      ["Jan 2026 6", "Feb 2026 – Apr 2026 10"],
    );
  });
});

describe("the report", () => {
  it("prefers quotes that name nobody, and redacts the others", async () => {
    const { quotes } = await shared([
      { Answer: "- [-Management:0.9] My manager Gareth Pryce never listens to anyone." },
      { Answer: "- [-Management:0.5] Decisions are made without asking the staff." },
    ]);
    assert.deepEqual(quotes[0].quotes, [
      "Decisions are made without asking the staff.",
      "My manager [name] never listens to anyone.",
    ]);
  });

  it("quotes no disclosure and no answer that needs action, but says where those are", async () => {
    const page = await report([
      { Answer: "- [-Support] Since I was diagnosed with epilepsy nobody has helped." },
      { Answer: "-! [-Support] The fire door is chained shut every night." },
      { Answer: "- [-Support] There is nobody to ask when things go wrong." },
    ]);
    assert.match(page, /1 answer may need action today.*Danger: response 2\..*nobody to ask/s);
    assert.doesNotMatch(page, /epilepsy|fire door/);
  });

  it("names no person in a theme's name, and no folder", async () => {
    const page = await report([
      ...team("A", 3, "- [-Okafor] Mr Okafor ignores every request we make."),
      ...team("A", 3, "- [-Moodle] The Moodle pages are slow."),
    ]);
    assert.doesNotMatch(page, /Okafor|analyst/);
    assert.match(page, /“\[name\]” ?<.*“Moodle”/s);
  });

  it("shows markup as text, runs and fetches nothing, and has a target for each link", async () => {
    const page = await report(
      times(60, (row) => ({
        "Site <b>": row % 2 ? "<script>a</script>" : "B",
        Date: `2026-0${1 + (row % 3)}-15`,
        Rating: row % 2 ? "1" : "5",
        Answer:
          row % 2
            ? "- [-Parking] The <i>parking</i> is awful & always full."
            : "+ [+Staff] Everyone here is kind and helpful.",
      })),
    );
    assert.match(page, /&lt;script>a/);
    assert.doesNotMatch(page, /<(?:script|i|b|img|link)\b|\bsrc=|url\(|NaN|undefined/);
    const targets = [...page.matchAll(/href="(.*?)"/g)].map(([, target]) => target);
    assert.ok(targets.length > 4);
    for (const target of targets) assert.ok(target.startsWith("#") && page.includes(`id="${target.slice(1)}"`), target);
  });

  it("heads a split with its question, and says how the question was read", async () => {
    const page = await report(times(10, (row) => ({ "Which team are you in?": `Team ${row % 2}`, Answer: "+ Fine" })));
    assert.match(page, /Read as an open question.*<h3>By “Which team are you in\?”/s);
  });
});
