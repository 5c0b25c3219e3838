import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ReviewParams, ReviewRequest, ReviewResult, TableChoices } from "../../server/protocol/survey";
import { folderWith } from "../support/command";
import { Client, uriOf } from "./support/client";

describe("a survey's file in the language server", () => {
  let client: Client;
  before(async () => (client = await Client.start()));
  after(() => client.stop());

  function ask<Name extends ReviewRequest>(uri: string, name: Name, params: ReviewParams<Name>) {
    return client.request<ReviewResult<Name>>(`tonewalk/survey/${name}`, { ...params, uri });
  }

  async function overview(uri: string, table?: TableChoices) {
    return (await ask(uri, "overview", { table, isWalkOnly: true })) ?? assert.fail("It was stopped.");
  }

  it("is exported with the line breaks that its cells have on disk", async () => {
    const saved = 'Id,Comments\r\n1,"Slow,\nand rude"\r\n2,Lovely staff\r\n';
    const folder = folderWith({ "a.csv": saved });
    const uri = client.open(saved.replace(/\r?\n/g, "\r\n"), "plaintext", uriOf(folder, "a.csv"));
    await overview(uri);
    await ask(uri, "export", { kind: "export", target: uriOf(folder, "out.csv") });
    assert.match(readFileSync(join(folder, "out.csv"), "utf8"), /\r\n1,"Slow,\nand rude",negative/);
  });

  it("has its encoding asked for where that is unsure, and is then read in it", async () => {
    const bytes = Buffer.from("Name;Comments\r\n\xa3ukasz \xaf\xf3\xb3\xe6;The room was dirty.\r\n", "latin1");
    const folder = folderWith({ "a.csv": bytes });
    const uri = client.open(bytes.toString(), "plaintext", uriOf(folder, "a.csv"));
    await assert.rejects(
      overview(uri),
      (error: Error & { data: { choice: string } }) => error.data.choice === "encoding",
    );
    assert.equal((await overview(uri, { encoding: "windows-1250" })).reading.inForce.encoding, "windows-1250");
    await ask(uri, "export", { kind: "export", target: uriOf(folder, "out.csv") });
    assert.match(readFileSync(join(folder, "out.csv"), "utf8"), /Łukasz Żółć;/);
  });

  it("can be read from another sheet", async () => {
    const workbook = readFileSync(join(__dirname, "../fixtures/workbooks/three-sheets.xlsx"));
    const uri = uriOf(folderWith({ "a.xlsx": workbook }), "a.xlsx");
    assert.equal((await overview(uri)).findings.responses, 2);
    assert.equal((await overview(uri, { sheet: "2025" })).findings.responses, 20);
  });

  it("keeps a choice of columns from another survey by the same tool, and says when one is in use", async () => {
    const fixed = "StartDate,EndDate,Status,IPAddress,Progress,Finished,RecordedDate,ResponseId";
    const qualtrics = (questions: string) =>
      `${fixed},Q1,Q2\n${fixed},${questions}\n2026-01-01,2026-01-01,,,100,,,,The staff were lovely.,It was too cold.\n`;
    const folder = folderWith({
      "guests.csv": qualtrics("What did you like?,Any other comments?"),
      "staff.csv": qualtrics("How is your manager?,What should we improve?"),
    });
    const judgedIn = async (name: string) => {
      const { judged, isRemembered } = (await overview(uriOf(folder, name))).reading;
      return [judged.map((column) => column.name).join(), isRemembered];
    };
    await judgedIn("guests.csv");
    await ask(uriOf(folder, "guests.csv"), "edit", { edit: { kind: "chooseColumns", columns: [8] } });
    assert.deepEqual(await judgedIn("guests.csv"), ["Q1", true]);
    assert.deepEqual(await judgedIn("staff.csv"), ["Q1,Q2", false]);
  });
});
