import { render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { QuestionFindings } from "../../../server/protocol/survey";
import { CHART_STYLE, type ChartProps, PAPER_COLOURS, shortened, sourceOf } from "../../../server/protocol/survey-page";
import { useSize } from "./hooks";
import type { PaneProps } from "./workbench";

const IMAGE = { width: 860, margin: 24, head: 56, foot: 30, pixels: 2 };
const STEPS = new Map(Object.entries({ ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }));

interface PlateProps extends PaneProps {
  readonly title: string;
  readonly caption?: string;
  /** The theme that the chart is about, if any. */
  readonly theme?: string;
  /** It is also called for an image, with the question and theme as they may be shared. */
  readonly draw: (chart: ChartProps & { question: QuestionFindings }, theme?: string) => VNode | false;
}

/** A chart that fills the pane's width, works by keyboard, and can be saved as an image. */
export function Plate(props: PlateProps) {
  const { view, question, title, caption, theme, draw } = props;
  const element = useRef<HTMLDivElement>(null);
  const { width } = useSize(element);
  const figures = () => [...(element.current?.querySelectorAll<SVGElement>("[role=button]") ?? [])];
  // Tab stops once at each chart, and the arrow keys move within it.
  useLayoutEffect(() => figures()[0]?.setAttribute("tabindex", "0"));
  const press = (event: KeyboardEvent) => {
    const [step, figure] = [STEPS.get(event.key), event.target as SVGElement];
    if (step) figures()[figures().indexOf(figure) + step]?.focus();
    else if (event.key === "Enter" || event.key === " ") figure.dispatchEvent(new MouseEvent("click"));
    else return;
    event.preventDefault();
  };
  return (
    <figure>
      <figcaption>
        <h3>{title}</h3>
        <button
          class="plain"
          aria-label={`Save as an image: ${title}`}
          onClick={() => void view.inFull(() => saveImage(props))}
        >
          Save image
        </button>
      </figcaption>
      {caption && <p class="caption">{caption}</p>}
      <div ref={element} onKeyDown={press}>
        {width > 0 && draw({ question, width, onPick: (filter) => view.pick(filter) }, theme)}
      </div>
    </figure>
  );
}

/** An image is shared as a report is, so it is drawn from the same safe findings, and on white. */
async function saveImage({ view, question: shown, title, caption, theme, draw }: PlateProps): Promise<void> {
  const findings = (await view.host.ask("shared", {}))?.findings;
  const question = findings?.questions.find(({ name }) => name === shown.name);
  if (!findings || !question) return;
  const safeTheme = question.themes[shown.themes.findIndex(({ name }) => name === theme)]?.name;
  const { width, margin, head, foot } = IMAGE;
  const chart = draw({ question, width }, safeTheme);
  if (!chart) throw new Error("No group has five answers, so this chart cannot be shared.");
  const holder = document.createElement("div");
  render(chart, holder);
  const height = Number(holder.firstElementChild?.getAttribute("height")) + head + foot + 2 * margin;
  const heading = theme === undefined ? title : title.replace(theme, () => safeTheme);
  const source = `${sourceOf(findings)}. Lines and bands are 95% intervals; ▲ and ▼ mark differences that pass a corrected test.`;
  const picture = (
    <svg class="chart" width={width + 2 * margin} height={height} style={PAPER_COLOURS}>
      <style>{CHART_STYLE}</style>
      <rect width="100%" height="100%" fill="#fff" />
      <text x={margin + 6} y={margin + 14} class="strong" font-size={18}>
        {shortened(heading, 85)}
      </text>
      <text x={margin + 6} y={margin + 36} class="quiet">
        {shortened([question.title, caption].filter(Boolean).join(" · "), 135)}
      </text>
      <g transform={`translate(${margin} ${margin + head})`}>{draw({ question, width }, safeTheme)}</g>
      <text x={margin + 6} y={height - margin} class="small quiet">
        {source}
      </text>
    </svg>
  );
  render(null, holder);
  render(picture, holder);
  // XML has no place for control characters, which a cell may hold.
  const svg = new XMLSerializer().serializeToString(holder.firstElementChild ?? holder).replace(/\p{Cc}/gu, " ");
  const name =
    heading
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.slice(0, 6)
      .join("-") ?? "chart";
  await view.host.ask("saveImage", { name, svg, png: await pngOf(svg) });
}

async function pngOf(svg: string): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: IMAGE.pixels * image.width,
    height: IMAGE.pixels * image.height,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png").replace(/^.*,/, "");
}
