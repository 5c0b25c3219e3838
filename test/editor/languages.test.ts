import assert from "node:assert/strict";
import * as vscode from "vscode";
import { expectShown } from "./support/survey-view";
import {
  drawnMarks,
  eventually,
  expectHover,
  expectText,
  openFile,
  putCursorIn,
  run,
  screenshot,
  selectionOf,
} from "./support/window";

const DRAFT = `الفندق جميل، ولكن الغرفة لم تكن نظيفة.

होटल सुंदर है, लेकिन कमरे गंदे थे।

El hotel es bonito, pero la cama era incómoda.
`;

const SURVEY = `Site,Comments
Cairo,الخدمة ممتازة والطعام لذيذ.
Cairo,الغرفة لم تكن نظيفة.
Delhi,कमरे बहुत गंदे थे।
Lyon,Le repas était délicieux.
Lyon,Sans commentaire
Lund,Maten var usel och rummet var smutsigt.
`;

describe("other languages in the editor", () => {
  it("have their marks drawn on the right words, right to left too, and explained", async () => {
    const editor = await openFile("hotel.md", DRAFT);
    const expected = ["+جميل", "-نظيفة", "+सुंदर", "-गंदे", "+bonito", "-incómoda"];
    await eventually(async () => assert.deepEqual((await drawnMarks()).sort(), expected.sort()));
    await screenshot("languages marks");
    putCursorIn(editor, "نظيفة");
    await expectHover(/Arabic adjective[^]*clean[^]*negated by/);
    await screenshot("languages hover");
  });

  it("are classified by selection", async () => {
    const editor = await openFile("hotel.md", DRAFT);
    editor.selection = selectionOf(editor, "कमरे गंदे थे।");
    void vscode.commands.executeCommand("tonewalk.classifySelection");
    await expectText(".quick-input-widget:visible", /Negative[^]*गंदे/i);
  });

  it("are reviewed together in one survey", async () => {
    await openFile("survey.csv", SURVEY);
    await run("tonewalk.reviewSurvey");
    await expectShown(".statements dd", /^Of 4 answers, 2 are negative .* and 2 are positive/);
    await expectShown(".asides", /1 more in an unsupported language/);
    await screenshot("languages survey");
  });
});
