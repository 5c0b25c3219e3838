import type { Evidence } from "../evidence";
import { readConcession, readContrast } from "./contrast";
import { readDegrees } from "./degree";
import { readDelays } from "./delays";
import { readDisagreements } from "./disagreement";
import { readInsults } from "./insults";
import { readMood } from "./mood";
import { readNegations } from "./negation";
import { readLeanings, readPolarWords } from "./polar-words";
import { readRemedies } from "./remedies";
import { readRequests } from "./requests";
import { readTranslations } from "./translations";
import { readUsersWords } from "./users-words";
import { readWishes } from "./wishes";

/** The rules of context, in order. Each sees the clues as those before it left them. */
export function applyRules(evidence: Evidence): void {
  readPolarWords(evidence);
  readDelays(evidence);
  readNegations(evidence);
  readDegrees(evidence);
  readUsersWords(evidence);
  readRemedies(evidence);
  readWishes(evidence);
  readRequests(evidence);
  readDisagreements(evidence);
  readConcession(evidence);
  readContrast(evidence);
  readLeanings(evidence);
  readMood(evidence);
  readTranslations(evidence);
  readInsults(evidence);
}
