// The view draws the same charts as the report.
export { CHART_STYLE } from "../survey/page/chart-style";
export * from "../survey/page/charts";
export { markedText } from "../survey/page/marked-text";
export { html, Markup } from "../survey/page/markup";
export { countOf, describeAgreement, formatCount, formatShare, judgedIn } from "../survey/summary";
