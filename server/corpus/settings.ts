/** The paper's three ways to tell which words occur with an unknown one (section 5.1). */
export const VARIANTS = ["document", "proximity", "social"] as const;
export type Variant = (typeof VARIANTS)[number];

export const DEFAULT_VARIANT: Variant = "document";

/** The paper's R. */
export const DEFAULT_RELATED = 90;

/** A word in fewer passages than this stays unknown. */
export const MIN_PASSAGES = 5;
