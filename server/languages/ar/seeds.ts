import type { SeedLists } from "../definition";

export const SEEDS: SeedLists = { strongPraise: "", praise: "", blame: "", strongBlame: "" };
