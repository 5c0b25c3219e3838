// npm runs this on an install from a clone or a git URL, and before it packs. On a global install it has not
// installed our devDependencies.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { build, manifest, root } from "./steps.mjs";

/**
 * To prepare a git URL, npm runs a second npm in a temporary clone. On a global install that one is global too, and
 * links our place to the clone. The first npm then runs this script again, unpacks us through the link, and deletes
 * the clone (https://github.com/npm/cli/issues/3692). So the link is put back to the empty folder that it replaced.
 */
function undoLinkToTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isSecondNpm } = process.env;
  if (!prefix || isSecondNpm || !basename(root).startsWith("git-clone")) return;
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", manifest.name);
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== realpathSync(root)) return;
  unlinkSync(place);
  mkdirSync(place);
}

build();
undoLinkToTemporaryClone();
