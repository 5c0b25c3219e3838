import { GFM, parser } from "@lezer/markdown";

const WHERE_THE_REST_IS =
  "**New here?** Run **Welcome: Open Walkthrough** and choose **Get Started with Tonewalk**. " +
  "**Tonewalk: Open Manual** shows this page with its pictures, and links to each page that it names.";

/**
 * An extension's page in VS Code shows pictures and follows links only at web addresses. So a picture in the package
 * is left out, and a link into it becomes its words.
 */
export function withoutLocalLinks(markdown: string): string {
  let [page, copied] = ["", 0];
  parser
    .configure(GFM)
    .parse(markdown)
    .iterate({
      enter({ name, node, from, to }) {
        const address = (name === "Link" || name === "Image") && node.getChild("URL");
        if (!address || /^<?(?:https?:|mailto:|#)/.test(markdown.slice(address.from))) return true;
        const [opening, closing] = node.getChildren("LinkMark");
        const words = name === "Link" ? withoutLocalLinks(markdown.slice(opening.to, closing.from)) : "";
        page += markdown.slice(copied, from) + words;
        copied = to;
        return false;
      },
    });
  return page + markdown.slice(copied);
}

/** The README as the extension's page, which says before its first section where the pictures and links are. */
export function extensionPage(readme: string): string {
  return withoutLocalLinks(readme).replace(/\n+(?=## )|$/, `\n\n${WHERE_THE_REST_IS}\n\n`);
}
