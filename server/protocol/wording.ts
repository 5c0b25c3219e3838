export * from "../common/wording";
