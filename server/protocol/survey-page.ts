// The view draws the same charts as the report.
export { CHART_STYLE } from "../survey/report/chart-style";
export * from "../survey/report/charts";
export { markedText } from "../survey/report/marked-text";
export { html, Markup } from "../survey/report/markup";
export { countOf, describeAgreement, formatCount, formatShare, judgedIn } from "../survey/findings/summary";
