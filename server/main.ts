// The command line and the language server are one bundle. host/launch.ts starts the one that it is named after.
export const cli = () => import("./cli/main");
export const server = () => import("./lsp/main");
