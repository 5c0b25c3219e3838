import assert from "node:assert/strict";
import { homedir } from "node:os";
import { join, posix, resolve, win32 } from "node:path";
import { isWithin, isWordFile, pathOf, Places, uriOfPath } from "../../../server/lsp/workspace/places";

describe("places", () => {
  it("compare Windows paths whatever the case of the drive or the folders", () => {
    const users = "C:\\Users\\Ana\\AppData\\Roaming\\tonewalk\\Config";
    assert.ok(isWordFile("c:\\users\\ana\\AppData\\Roaming\\tonewalk\\Config\\words.tsv", users, win32));
    assert.ok(isWordFile("d:\\work\\.tonewalk\\words.tsv", users, win32));
    assert.ok(!isWordFile("d:\\Users\\Ana\\AppData\\Roaming\\tonewalk\\Config\\words.tsv", users, win32));
    assert.ok(isWithin("\\\\host\\share\\a", "\\\\HOST\\share\\a\\b.md", win32));
  });

  it("tell a folder from one whose name only starts alike", () => {
    assert.deepEqual(
      ["/work", "/work/..a/b.md", "/work2/b.md", "/Work/b.md", "/"].map((path) => isWithin("/work", path, posix)),
      [true, true, false, false, false],
    );
  });

  it("find the file behind each kind of URI", () => {
    const file = resolve("/a b/c#d%.md");
    const root = uriOfPath(resolve("/a b+c"));
    assert.equal(pathOf(uriOfPath(file))?.slice(1), file.slice(1));
    assert.equal(pathOf(`${uriOfPath(file).replace("file://", "vscode-notebook-cell:")}#W0`)?.slice(1), file.slice(1));
    assert.equal(
      pathOf(`vscode-scm:git/scm0/input?${encodeURIComponent(`rootUri=${encodeURIComponent(root)}`)}`)?.slice(1),
      resolve("/a b+c/COMMIT_EDITMSG").slice(1),
    );
    assert.match(pathOf("file:///C%3A/a/b.md") ?? "", /^c:.a.b\.md$/);
    assert.deepEqual(["untitled:Untitled-1", "no scheme", ""].map(pathOf), [undefined, undefined, undefined]);
  });

  it("look for a model from the document's own workspace folder, or from home", () => {
    const places = new Places();
    places.folders = [resolve("/first"), resolve("/second")];
    const uri = uriOfPath(resolve("/second/notes/a.md"));
    assert.equal(places.modelFolder("models/ours", uri), resolve("/second/models/ours"));
    assert.equal(places.modelFolder("~/ours", uri), join(homedir(), "ours"));
    assert.equal(places.modelFolder(" ", uri), undefined);
  });
});
