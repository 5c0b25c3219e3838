// The build installs this package apart from the others (see server/compile/scriptless), where tsc does not look.
declare module "onnxruntime-node" {
  export * from "onnxruntime-common";
}
