// What can go with the cards: backs, a box, extras and files for a print shop, and their fields.

import { asList, get, openDeck } from "../state/project.js";
import { isTrue } from "../widgets/fields.js";
import { printField } from "../widgets/options.js";

const BACKS = ["backs", "back_colour", "back_text", "back_title", "duplex"];
const ALIGNING = ["calibration", "back_offset"];
const SHOP = ["profile", "cut_contour"];
const OTHERS = ["box", "box_art", "thickness", "extras", "export"];

export const FINISHING_KEYS = [BACKS, ALIGNING, SHOP, OTHERS].flat().map((name) => `print.${name}`);

/** Cards that must be sorted have backs unless told otherwise. */
const usualBacks = () => (openDeck() !== null || isTrue(get("design.piles")) ? "pattern" : "none");
const backs = () => String(get("print.backs") ?? usualBacks());
const hasBacks = () => !/^(none|no|false|off)$/i.test(backs());
const hasPictureBacks = () => hasBacks() && !/^(pattern|yes|true|on)$/i.test(backs());
const hasBox = () => isTrue(get("print.box") ?? Boolean(get("print.box_art")));
const asksForShop = () => Boolean(get("print.profile")) || isTrue(get("print.cut_contour"));
const hasShop = () => asksForShop() || String(get("print.export")).includes("shop");

/** @type {Subject[]} */
export const SUBJECTS = [
  {
    name: "backs",
    title: "Backs",
    art: "🎴",
    about: "A pattern with your title, or a picture of your own, behind every card.",
    starter: ["backs", "pattern"],
    isAdded: hasBacks,
    fields: () => [
      printField("backs", { usual: usualBacks }),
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
    isAdded: hasBox,
    fields: () => [
      printField("box", { usual: hasBox }),
      printField("box_art"),
      printField("thickness"),
    ],
  },
  {
    name: "extras",
    title: "Extras",
    art: "📜",
    about: "What a bought game has besides its cards.",
    starter: ["extras", ["rules", "index", "tin-label"]],
    isAdded: () => asList(get("print.extras")).length > 0,
    fields: () => [printField("extras")],
  },
  {
    name: "shop",
    title: "Print shop",
    art: "🖨️",
    about: "Files for having the cards printed, cut by machine or played online.",
    starter: ["export", ["shop"]],
    isAdded: () => asksForShop() || asList(get("print.export")).length > 0,
    fields: () => [printField("export"), SHOP.map((name) => printField(name, { when: hasShop }))],
  },
];
