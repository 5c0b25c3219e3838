import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, tonewalk } from "../support/command";

const STAFF = `Team,What could we do better?
Sales,My manager Gareth Pryce is rude to everyone in meetings.
Sales,"The rota is unfair, ring me on 07700 900123 if you doubt it."
Sales,My payslip went to 14 Larch Close again and that is careless.
Sales,"Support has been poor since my diagnosis of epilepsy, staff number 48213."
Sales,The canteen food is cold and overpriced most days.
Sales,The laptops are slow and crash during calls.
Support,The rota is published far too late to plan anything.
Support,The canteen food is bland and there is little choice.
Support,The laptops are old and painfully slow to start.
Support,Meetings are too long and nothing gets decided.
Support,oyelaran keeps ignoring my emails about the rota.
Finance,Pay is too low for the hours that we work.
Finance,The office is freezing all through the winter.
Finance,Training is rushed and badly organised.
Finance,The printers are broken half of the time.
Finance,The parking is terrible after nine.
Archives,The basement is damp and smells awful.
`;

describe("the findings of tonewalk survey", () => {
  for (const options of [[], ["--quick"]]) {
    it(`are whole on the terminal, and safe to share in the report ${options.join()}`, () => {
      const folder = folderWith({ "staff.csv": STAFF });
      const { stdout } = tonewalk([
        "survey",
        join(folder, "staff.csv"),
        "--report",
        join(folder, "report.html"),
        ...options,
      ]);
      assert.match(stdout, /Of 17 answers, \d+ are negative \(\d+% \[\d+–\d+%\]\).*Archives +1 /s);
      const report = readFileSync(join(folder, "report.html"), "utf8");
      assert.match(report, /<blockquote.*Sales.*\(smaller groups\)/s);
      assert.doesNotMatch(report, /Gareth|Pryce|900123|Larch|epilepsy|48213|oyelaran|Archives/i);
    });
  }
});
