import type { Company } from "./company";
import { Likeness } from "./likeness";
import type { Pace } from "./pace";
import { CompanyRegression, LEAST_LEANING } from "./regression";

/** A known word serves for comparison if the texts use it this often. */
const MIN_USES = 3;

/** What the company of the texts' known words teaches about that of the unknown ones. */
export interface KnownWords {
  readonly company: Company;
  readonly likeness: Likeness;
  readonly regression: CompanyRegression;
}

export async function studyKnownWords(company: Company, pace: Pace): Promise<KnownWords> {
  const { leanings } = company;
  const likeness = new Likeness(company);
  const regression = new CompanyRegression(leanings.length);
  for (const [term, leaning] of leanings.entries()) {
    const uses = Math.abs(leaning) > LEAST_LEANING ? company.placesOf(term).length : 0;
    if (uses < MIN_USES) continue;
    const around = company.around(term);
    likeness.consider(term, around);
    regression.add(around, leaning, uses);
    if (pace.isDue) await pace.pause("Comparing words", term / leanings.length);
  }
  await regression.fit(() => pace.pause("Comparing words", 1));
  return { company, likeness, regression };
}
