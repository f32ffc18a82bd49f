// Lists the fields of the backs, the box, the extras and the files for a print shop.

import { known } from "../state/outline.js";
import { asList, get, set } from "../state/project.js";
import { isTrue } from "../widgets/fields.js";
import { printField } from "../widgets/options.js";
import { backFraming } from "./back-framing.js";

const BACKS = ["backs", "back_colour", "back_text", "back_title", "duplex"];
const ALIGNING = ["calibration", "back_offset"];
const SHOP = ["profile", "cut_contour"];
const OTHERS = ["box", "box_art", "tin_art", "thickness", "extras", "export"];

export const FINISHING_KEYS = [BACKS, ALIGNING, SHOP, OTHERS].flat().map((name) => `print.${name}`);

/** Whether that subject is in the download, as far as is known. @param {Subject} subject */
export const isAdded = ({ name, starter }) =>
  known.printing?.added[name] ?? get(`print.${starter[0]}`) !== undefined;
const hasBacks = () => isAdded(SUBJECTS[0]);
const hasPictureBacks = () => hasBacks() && known.printing?.backs !== "pattern";
const hasBox = () => isTrue(get("print.box") ?? known.printing?.added.box);
/** A colour profile or a cut path asks for the print shop's PDF too. */
const asksForShop = () => get("print.profile") || isTrue(get("print.cut_contour"));
const exports = () => [...asList(get("print.export")), ...(asksForShop() ? ["shop"] : [])];
const hasShop = () => String(exports()).includes("shop");

/** @param {string[]} [chosen] */
function writeExports(chosen) {
  if (!asksForShop() || chosen?.includes("shop")) return set({ "print.export": chosen });
  const cleared = Object.fromEntries(SHOP.map((name) => [`print.${name}`, undefined]));
  const news = "Left out the print shop's PDF, with its colour profile and cut path.";
  set({ ...cleared, "print.export": chosen }, { news });
}

/** @type {Subject[]} */
export const SUBJECTS = [
  {
    name: "backs",
    title: "Backs",
    art: "🎴",
    about: "A pattern with your title, or a picture of your own, behind every card.",
    starter: ["backs", "pattern"],
    fields: () => [
      printField("backs", { usual: () => known.printing?.backs ?? "none" }),
      backFraming("print.backs"),
      printField("back_colour"),
      printField("back_text"),
      printField("back_title", { when: hasPictureBacks }),
      ["duplex", ...ALIGNING].map((name) => printField(name, { when: hasBacks })),
    ],
  },
  {
    name: "box",
    title: "Box",
    art: "🎁",
    about: "A box to cut out and fold, made to measure for your cards.",
    starter: ["box", "true"],
    fields: () => [
      printField("box", { usual: hasBox }),
      printField("box_art"),
      backFraming("print.box_art"),
      printField("thickness"),
    ],
  },
  {
    name: "extras",
    title: "Extras",
    art: "📜",
    about: "What a bought game has besides its cards.",
    starter: ["extras", ["rules", "index", "tin-label"]],
    fields: () => [printField("extras"), printField("tin_art"), backFraming("print.tin_art")],
  },
  {
    name: "shop",
    title: "Print shop",
    art: "🖨️",
    about: "Files for having the cards printed, cut by machine or played online.",
    starter: ["export", ["shop"]],
    fields: () => [
      printField("export", { shown: exports, write: writeExports }),
      SHOP.map((name) => printField(name, { when: hasShop })),
    ],
  },
];
