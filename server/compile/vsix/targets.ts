/** Each platform that VS Code has for desktops and servers. */
export const TARGETS = [
  "alpine-arm64",
  "alpine-x64",
  "darwin-arm64",
  "darwin-x64",
  "linux-arm64",
  "linux-armhf",
  "linux-x64",
  "win32-arm64",
  "win32-x64",
];
