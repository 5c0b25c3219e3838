import assert from "node:assert/strict";
import { formatCodebook, parseCodebook, themesAmong } from "../../../server/survey/themes/codebook";

const parse = (text: string) => parseCodebook({ name: "codebook.tsv", text });
const pairsIn = (text: string) => themesAmong(parse(text)).map(({ name, description }) => [name, description]);

describe("a codebook", () => {
  const CLEAN = [
    ["Parking", "spaces, charges"],
    ["Food, drink & cafés", ""],
    ["Noise", "loud music"],
  ];

  for (const [way, text] of Object.entries({
    "with tabs": "Parking\tspaces, charges\nFood, drink & cafés\nNoise\tloud music\n",
    "with spaces for the tabs": "Parking    spaces, charges\nFood, drink & cafés  \n  Noise  loud music",
    "with a header, comments and blank lines":
      "# Ours\nTheme\tDescription\n\nParking\t\tspaces, charges\n # later\nFood, drink & cafés\t\nNoise \t loud music\n",
    "from Excel on Windows":
      '\ufeffParking\t"spaces, charges"\t\r\n"Food, drink & cafe\u0301s"\t\t\r\nNoise\t"loud\nmusic"\t\r\n\t\t\r\n',
    "as CSV": 'name,description\nParking,"spaces, charges"\n"Food, drink & cafés",\nNoise,loud music\n,\n',
    "with semicolons": "sep=;\nParking;spaces, charges\nFood, drink & cafés;\nNoise;loud music\n",
    "with codes and labels":
      "Code\tLabel\tDefinition\nPK\tParking\tspaces, charges\nFD\tFood, drink & cafés\nNS\tNoise\tloud music\n",
    "with its columns in another order":
      'Description,Theme,ID\n"spaces, charges",Parking,1\n,"Food, drink & cafés",2\nloud music,Noise,3\n',
    "with a number before each name": "1\tParking\tspaces, charges\n2.  Food, drink & cafés\n3\tNoise\tloud music\n",
    "as a list from a document": "• Parking\tspaces, charges\r• Food,\u00a0drink & cafés\r• Noise\tloud music\r",
  })) {
    it(`is read ${way}`, () => assert.deepEqual(pairsIn(text), CLEAN));
  }

  it("passes over a title and a fence", () => {
    const themes = [
      ["Parking", "spaces"],
      ["Noise", "music"],
    ];
    assert.deepEqual(pairsIn("Our themes\n\nParking\tspaces\nNoise\tmusic\n"), themes);
    assert.deepEqual(pairsIn("```tsv\nParking\tspaces\nNoise\tmusic\n```\n"), themes);
  });

  it("keeps the commas in bare names", () =>
    assert.deepEqual(pairsIn("Food, drink\nHeat, light\n"), [
      ["Food, drink", ""],
      ["Heat, light", ""],
    ]));

  it("joins two lines of one name", () =>
    assert.deepEqual(pairsIn("Noise\tmusic\nnoise\tdrills\n"), [["Noise", "music; drills"]]));

  it("reads back as it was written, comments included", () => {
    const lines = [
      "# Ours",
      { name: "Name", description: "" },
      { name: 'The "new" app;v2,beta', description: '"slow"; a|b' },
    ];
    assert.deepEqual(parse(formatCodebook(lines)), lines);
  });

  it("names the line of a fault", () => {
    assert.throws(() => parse("Parking\tspaces\nFood|Drink\n"), /codebook\.tsv:2: .*"\|"/);
    assert.throws(() => parse(`Parking\n${"word ".repeat(100)}\n`), /codebook\.tsv:2: .*over 200 characters/);
    assert.throws(
      () => parse(Array.from({ length: 201 }, (_, line) => `Theme ${line}`).join("\n")),
      /:201: has more than 200/,
    );
  });
});
