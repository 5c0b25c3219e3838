import assert from "node:assert/strict";
import type { Facet } from "../../../server/survey/facets/facet";
import { studyOf } from "../../../server/survey/findings/study";
import { judgedSurvey, studied, times } from "../../support/judged";

async function read(part: "by" | "date" | "rating", values: string[], heading = "Column") {
  const study = await studyOf(judgedSurvey(values.map((value) => ({ [heading]: value, Answer: "= Fine" }))), {
    [part]: 1,
  });
  const facet: Facet | undefined = { by: study.groups, date: study.periods, rating: study.ratings }[part];
  return {
    parts: values.map((_, row) => facet?.names[facet.partOf(row)]),
    names: facet?.names,
    remarks: study.remarks.join("\n"),
  };
}

const groupsOf = async (...values: string[]) => (await read("by", values)).parts;

describe("splitting by a column", () => {
  it("joins the spellings of a value under the commonest", async () => {
    assert.deepEqual(await groupsOf(" sales.", "Sales", "Sales", "", "__proto__"), [
      "Sales",
      "Sales",
      "Sales",
      "(blank)",
      "__proto__",
    ]);
  });

  it("does not take releases for dates", async () => {
    for (const releases of [
      ["2.10.11", "2.10.12", "2.11.10"],
      ["10.1.12", "10.2.14", "11.2.14"],
    ]) {
      assert.deepEqual(await groupsOf(...releases), releases);
    }
    assert.deepEqual((await read("by", ["10.11.12", "11.12.13"], "App version")).parts, ["10.11.12", "11.12.13"]);
  });

  it("puts dates in months, once their order is sure", async () => {
    assert.deepEqual(await groupsOf("2026/05/11 9:01:22 AM GMT+1", "2026-06-01T09:00"), ["2026-05", "2026-06"]);
    assert.deepEqual(await groupsOf("03/04/2026 09:00", "25/12/2026"), ["2026-04", "2026-12"]);
    assert.deepEqual(await groupsOf("3/4/26", "12/25/26"), ["2026-03", "2026-12"]);
    assert.deepEqual(await groupsOf("5-Jan-26", "March 3, 2026", "Tue, 7 April 2026"), [
      "2026-01",
      "2026-03",
      "2026-04",
    ]);
  });

  it("does not guess whether day or month comes first", async () => {
    const { parts, remarks } = await read("by", ["03/04/2026 09:00", "05/06/2026"]);
    assert.deepEqual(parts, ["03/04/2026", "05/06/2026"]);
    assert.match(remarks, /whether the day or the month comes first/);
  });

  it("says that dates are mixed, and places only those that can be read one way", async () => {
    const { parts, remarks } = await read("by", ["30/09/2026", "10/17/2026", "01/02/2026", "05/05/2026"]);
    assert.deepEqual(parts, ["2026-09", "2026-10", "(unclear date)", "2026-05"]);
    assert.match(remarks, /are mixed: .*30\/09\/2026.*10\/17\/2026.*: 1 response\./);
  });

  it("gathers the rarest of too many values", async () => {
    const { parts, names } = await read("by", ["Main", "Main", ...times(21_000, (id) => `R${id}`)]);
    assert.deepEqual([parts[0], parts.at(-1), names?.length], ["Main", "(other values)", 200]);
  });
});

describe("periods", () => {
  const namesOf = async (...values: string[]) => (await read("date", values)).names;

  it("are as long as the dates call for, and in order", async () => {
    assert.deepEqual(await namesOf("2026-03-04", "2026-03-02"), ["2 Mar 2026", "4 Mar 2026"]);
    assert.deepEqual(await namesOf(...times(15, (day) => `2026-03-${day + 2}`)), [
      "w/c 2 Mar 2026",
      "w/c 9 Mar 2026",
      "w/c 16 Mar 2026",
    ]);
    assert.deepEqual(await namesOf("2026-02-01", "2025-12-31", "2026-01-15"), ["Dec 2025", "Jan 2026", "Feb 2026"]);
    const quarters = await namesOf(...times(36, (month) => `${2023 + Math.floor(month / 12)}-${(month % 12) + 1}-01`));
    assert.deepEqual([quarters?.length, quarters?.[0]], [12, "Q1 2023"]);
  });

  it("are refused, with the reason, for a column of something else", async () => {
    const { names, remarks } = await read("date", ["North", "South"]);
    assert.equal(names, undefined);
    assert.match(remarks, /does not hold dates/);
  });
});

describe("low ratings", () => {
  const lowOf = async (...values: string[]) => {
    const { parts } = await read("rating", values);
    return values.filter((_, row) => parts[row] !== undefined && parts[row] !== "the rest");
  };

  it("are the worse side of the scale's middle, or 0 to 6 of 10", async () => {
    assert.deepEqual(await lowOf("1", "2", "3", "4", "5", "99"), ["1", "2"]);
    assert.deepEqual(await lowOf("0", "6", "7", "10"), ["0", "6"]);
    assert.deepEqual(await lowOf("2 - Poor", "5 - Excellent", "★", "★★★★"), ["2 - Poor", "★"]);
    assert.deepEqual(await lowOf("Very poor", "Good", "Neither good nor poor", "Not at all satisfied"), [
      "Very poor",
      "Not at all satisfied",
    ]);
  });

  it("are the high numbers where the answers show that 1 is the best", async () => {
    const { ratings, remarks } = await studied([
      ...times(20, { Score: "1", Answer: "+ Good" }),
      ...times(20, { Score: "5", Answer: "- Bad" }),
    ]);
    assert.deepEqual([ratings?.names[0], ratings?.partOf(39)], ["4 or more", 0]);
    assert.match(remarks.join(), /higher numbers/);
  });
});

describe("the columns that are found unasked", () => {
  it("are a unit of the organisation, the date of the response and a rating, never a person or a birthday", async () => {
    const { groups, periods, ratings } = await studied(
      times(20, (row) => ({
        "Team manager": `Person ${row % 6}`,
        "Date of birth": `19${70 + row}-01-01`,
        Age: `${20 + row}`,
        Site: `Site ${row % 3}`,
        Submitted: `2026-0${1 + (row % 4)}-01`,
        "How likely are you to recommend us?": `${row % 11}`,
        Answer: "= Fine",
      })),
    );
    assert.deepEqual(
      [groups?.column, periods?.column, ratings?.column],
      ["Site", "Submitted", "How likely are you to recommend us?"],
    );
  });
});
