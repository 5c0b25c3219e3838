import { DISK_CACHE } from "../host/cache";
import { Review } from "../survey/judging/review";
import type { SurveyReview } from "../survey/reviewing";
import { projectIn, projectInMemory } from "./surveys";

/** With no project folder, edits are held in memory. */
export function openSurveyReview(projectFolder: string | undefined): SurveyReview {
  return new Review(projectFolder === undefined ? projectInMemory() : projectIn(projectFolder), DISK_CACHE);
}
