import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { cleanEnvironment, CLI, folderWith } from "../support/command";

describe("Neovim, as a second client", () => {
  it("shows marks, follows edits, hovers and applies a quick fix", function () {
    const nvim = process.env.TONEWALK_NVIM;
    if (!nvim) return this.skip();
    const folder = folderWith({ "a.md": "The café 𝒳 is horrible.\n" });
    const args = [
      "--clean",
      "--headless",
      "-l",
      join(__dirname, "neovim.lua"),
      process.execPath,
      CLI,
      join(folder, "a.md"),
    ];
    const env = { ...cleanEnvironment(), XDG_STATE_HOME: folder };
    const { status, stdout, stderr } = spawnSync(nvim, args, { env, encoding: "utf8" });
    assert.equal(status, 0, stderr);
    assert.deepEqual(JSON.parse(stdout), {
      opened: ["horrible negative INFO"],
      edited: ["lovely positive INFO", "horrible negative INFO"],
      hover: "**lovely** · adjective · positive",
      relabelled: ["horrible negative INFO"],
    });
  });
});
