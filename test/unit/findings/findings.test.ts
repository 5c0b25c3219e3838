import assert from "node:assert/strict";
import fc from "fast-check";
import { quoted, typicalExcerpts } from "../../../server/survey/findings/excerpts";
import { intervalOf, judgedIn, TONES } from "../../../server/survey/findings/figures";
import { type AnswerFilter, rowsMatching } from "../../../server/survey/findings/filter";
import { findingsOf } from "../../../server/survey/findings/findings";
import { fisherP, stratifiedP } from "../../../server/survey/findings/significance";
import { periodFilter, statementsOf } from "../../../server/survey/findings/statements";
import { summaryTables } from "../../../server/survey/report/tables";
import { answerOf, type Cells, said, studied, times } from "../../support/judged";

const [PARKING, STAFF, MIXED] = [
  "- [-Parking] No spaces",
  "+ [+Staff] Kind staff",
  "+ [+Staff -Waiting] Kind, but slow",
];

/** `complaints` of `of` responses complain about parking. */
function some(complaints: number, of: number, cells: Record<string, string> = {}): Cells[] {
  return times(of, (row) => ({ ...cells, Answer: row < complaints ? PARKING : STAFF }));
}

function close(actual: readonly number[], expected: readonly number[]): void {
  assert.deepEqual(
    actual.map((one) => Number(one.toPrecision(3))),
    expected,
  );
}

describe("the statistics", () => {
  it("give Wilson's interval", () => {
    close(intervalOf({ count: 81, of: 263 }), [0.255, 0.366]);
    close([intervalOf({ count: 0, of: 20 })[1]], [0.161]);
  });

  it("give Fisher's exact p, for small tables and large", () => {
    // The lady who tasted tea: 1 in 70 each way.
    close([fisherP({ here: { count: 4, of: 4 }, rest: { count: 0, of: 4 } })], [0.0286]);
    close([fisherP({ here: { count: 1, of: 4 }, rest: { count: 3, of: 4 } })], [0.486]);
    assert.equal(fisherP({ here: { count: 50_000, of: 100_000 }, rest: { count: 50_000, of: 100_000 } }), 1);
  });

  it("give Mantel and Haenszel's p only in the direction asked", () => {
    const strata = times(2, { here: { count: 15, of: 25 }, rest: { count: 10, of: 25 } });
    close([stratifiedP(strata, 1), stratifiedP(strata, -1)], [0.0477, 1]);
  });
});

describe("the opening sentences", () => {
  it("rank complaints by the tone of each theme's own clause", async () => {
    const text = said(await studied([...some(2, 3), ...times(3, { Answer: MIXED }), { Answer: "/ N/A" }]));
    assert.match(text, /^Of 6 answers, 2 are negative \(33% \[10–70%\]\) and 4 are positive/);
    assert.match(
      text,
      /complain most about “Waiting” \(3 answers\) and “Parking” \(2\)\.\nPeople give most praise to “Staff” \(4 answers\)\./,
    );
  });

  it("name the group that differs, and not the others for being unlike it", async () => {
    const text = said(
      await studied([
        ...some(40, 60, { Site: "North" }),
        ...some(5, 60, { Site: "South" }),
        ...some(5, 60, { Site: "West" }),
      ]),
    );
    assert.match(text, /In “North”, more complain about “Parking”: 40 of 60 \(67% .*against 8%/);
    assert.doesNotMatch(text, /South|West/);
  });

  it("say what rose, by date or between two exports", async () => {
    const months = [3, 4, 25, 28].flatMap((count, month) => some(count, 50, { Date: `2026-0${month + 1}-15` }));
    assert.match(
      said(await studied(months)),
      /“Parking” rose from 7 of 100 .* in Jan 2026 – Feb 2026 to 53 of 100 .* in Mar 2026 – Apr 2026/,
    );
    assert.match(
      said(await studied(some(5, 80), some(40, 80))),
      /“Parking” fell from 40 of 80 .* in the earlier export to 5 of 80 .* in this export/,
    );
  });

  it("say which complaints go with low ratings", async () => {
    const text = said(await studied([...some(25, 30, { Rating: "1" }), ...some(5, 70, { Rating: "5" })]));
    assert.match(text, /“Parking” go with low ratings: 25 of 30 .* gave 2 or less, against 7%/);
  });
});

describe("a difference", () => {
  it("is claimed in at most one run in twenty when groups, dates and ratings are shuffled", async () => {
    const answers = times(400, (row) => (row % 5 < 2 ? `- [-Theme${row % 13}] Bad` : "+ Good"));
    const labels = times(400, (row) => ({
      Site: `Site ${Math.floor(Math.sqrt(row) / 3)}`,
      Date: `2026-0${1 + (row % 7)}-15`,
      Rating: `${1 + (row % 5)}`,
    }));
    const shuffles = fc.sample(fc.noBias(fc.shuffledSubarray(labels, { minLength: labels.length })), {
      numRuns: 200,
      seed: 1,
    });
    let claims = 0;
    for (const shuffled of shuffles) {
      const { tests, questions } = findingsOf(
        await studied(shuffled.map((cells, row) => ({ ...cells, Answer: answers[row] }))),
      );
      assert.ok(tests > 100);
      if (questions[0].differences.length > 0) claims++;
    }
    assert.ok(claims <= shuffles.length / 20, `${claims} runs claimed one`);
  });

  it("is not claimed where groups were only asked different questions", async () => {
    const asked = (Site: string, good: number, better: number) => [
      ...some(good / 10, good, { Site, Question: "What was good?" }),
      ...some(0.9 * better, better, { Site, Question: "What could be better?" }),
    ];
    assert.match(
      said(await studied([...asked("North", 100, 10), ...asked("South", 10, 100)])),
      /no clear difference by “Site”/,
    );
  });

  it("is not called a change where only the mix of groups changed", async () => {
    const month = (Date: string, north: number, south: number) => [
      ...some(north / 10, north, { Date, Site: "North" }),
      ...some(0.9 * south, south, { Date, Site: "South" }),
    ];
    assert.match(
      said(await studied([...month("2026-01-15", 100, 10), ...month("2026-02-15", 10, 100)])),
      /In “North”, fewer.*no clear change/s,
    );
  });
});

describe("every count", () => {
  const responses = times(240, (row) => ({
    Site: ["North", "South", "south", ""][row % 4],
    Date: row % 50 === 0 ? "" : `2026-0${row < 3 ? 1 : 2 + Math.floor(row / 60)}-15`,
    Rating: row % 4 === 0 && row > 100 ? "1" : "4",
    Answer:
      row % 4 === 0 && row > 100 ? PARKING : [STAFF, MIXED, "/ None", "- Dreadful", "= [=Parking] I drove"][row % 5],
  }));

  for (const [name, earlier] of [
    ["by date", undefined],
    ["beside an earlier export", some(60, 70)],
  ] as const) {
    it(`equals its list, ${name}`, async () => {
      const study = await studied(responses, earlier);
      const findings = findingsOf(study);
      const [question] = findings.questions;
      const check = (filter: AnswerFilter, count: number) =>
        assert.equal(
          rowsMatching(study, { ...filter, question: "Answer", order: "file" }).length,
          count,
          JSON.stringify(filter),
        );
      const statements = statementsOf(findings, question);
      assert.deepEqual(
        [...new Set(statements.filter(({ parts }) => parts.length > 1).map(({ topic }) => topic))].length,
        6,
      );
      for (const part of statements.flatMap(({ parts }) => parts))
        if (typeof part === "object" && "filter" in part) check(part.filter, part.count);
      const slices = [
        [{}, question] as const,
        ...question.groups.map((group) => [{ group: group.name }, group] as const),
        ...question.periods.map((period) => [periodFilter([period]), period] as const),
        [{ isLowRated: true }, question.ratings[0]] as const,
      ];
      for (const [filter, { counts, themes }] of slices) {
        check(filter, judgedIn(counts));
        for (const label of TONES) {
          check({ ...filter, label }, counts[label]);
          question.themes.forEach(({ name }, place) => check({ ...filter, label, theme: name }, themes[place][label]));
        }
      }
      check({ label: "none" }, question.counts.none);
      check({ label: "negative", theme: null }, question.unthemed);
    });
  }

  it("is the same in whatever order the rows come", async () => {
    assert.deepEqual(findingsOf(await studied(responses.toReversed())), findingsOf(await studied(responses)));
  });

  it("is in the summary tables, with its interval", async () => {
    const tables = summaryTables(findingsOf(await studied(responses)));
    assert.deepEqual(
      tables.map(({ name }) => name),
      ["Findings", "Labels", "Themes", "By group", "Over time", "By rating"],
    );
    const { rows } = summaryTables(findingsOf(await studied(some(81, 263))))[2];
    assert.deepEqual(rows[3], ["Answer", "Parking", "negative", 81, 263, 30.8, 25.5, 36.6]);
  });
});

describe("the list", () => {
  it("offers the least sure answers first, and the analyst's own last", async () => {
    const study = await studied(times(4, { Answer: STAFF }));
    const changes = [{ confidence: 0.9 }, { confidence: 0.1, by: "analyst" }, { confidence: 0.4 }, { confidence: 0.7 }];
    study.survey.columns[0].answers.forEach((answer, row) => Object.assign(answer, changes[row]));
    assert.deepEqual(rowsMatching(study, { question: "Answer", order: "unsure" }), [2, 3, 0, 1]);
  });

  it("is searched for words, not patterns, however their accents were saved", async () => {
    const study = await studied([{ Answer: "+ The cafe\u0301 wasn’t bad" }, { Answer: STAFF }]);
    const found = (search: string) => rowsMatching(study, { question: "Answer", order: "file", search });
    assert.deepEqual([found("WASN'T café"), found(".*")], [[0], []]);
  });
});

describe("quotes", () => {
  it("are the most typical that differ from each other, not the most extreme", () => {
    const answers = [
      "- [-Waiting:0.4] An utter, appalling disgrace of a wait, the worst ever.",
      "- [-Waiting:0.9] We waited three hours to be seen by anyone.",
      "- [-Waiting:0.8] We waited four hours to be seen by anyone!",
      "- [-Waiting:0.95] Long wait",
      "+ [+Waiting:1] There was no wait at all, which was a relief.",
    ].map((written) => answerOf(written));
    const quotes = [...typicalExcerpts(answers, "negative", "Waiting")].map((excerpt) => quoted(excerpt));
    assert.deepEqual(quotes, [answers[1].text, answers[0].text, "Long wait"]);
  });

  it("are the sentence that holds the clause", () => {
    const whole = answerOf("- [-Waiting] We came by bus. Lovely nurses, but such a long wait. Thanks.");
    const answer = {
      ...whole,
      themes: [{ ...whole.themes[0], start: whole.text.indexOf("such"), end: whole.text.indexOf(". Thanks") }],
    };
    assert.equal(
      quoted([...typicalExcerpts([answer], "negative", "Waiting")][0]),
      "… Lovely nurses, but such a long wait. …",
    );
  });
});
