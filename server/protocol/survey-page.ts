// The view says and draws the same findings as the report.
export * from "./wording";
export { ThemeGrid } from "../survey/charts/grid";
export type { ChartProps } from "../survey/charts/parts";
export { Statements, ToneBar } from "../survey/charts/prose";
export { GroupChart, lowRatedThemes, RatingChart, type Subject, subjectName } from "../survey/charts/shares";
export { CHART_STYLE, PAPER_COLOURS } from "../survey/charts/style";
export { ThemeChart } from "../survey/charts/themes";
export { ThemeTrends, TrendChart } from "../survey/charts/trend";
export { LOW } from "../survey/facets/ratings";
export { judgedIn, TONES } from "../survey/findings/figures";
export { periodFilter, statementsOf } from "../survey/findings/statements";
export * from "../survey/report/method";
