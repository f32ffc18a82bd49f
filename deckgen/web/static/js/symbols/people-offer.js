// Offers to split the group photos among the symbols.

import { action } from "../editor/editor-fields.js";
import { photoAddress, photoPath } from "../editor/faces.js";
import { request } from "../state/api.js";
import { withoutFolder } from "../state/project.js";
import { byId, fill, h } from "../widgets/dom.js";
import { photosAmong } from "./naming.js";
import { splitPhoto } from "./people.js";

const offer = h("div.people-offer", { hidden: true });
/** By the address that says so: how many heads a photo has, or 0 once its offer is declined. */
const heads = new Map();
/** @type {Tile[]} */
let latest = [];

/** @param {Tile[]} tiles */
export async function offerPeople(tiles) {
  latest = tiles;
  const whole = photosAmong(tiles).filter(({ entry }) => !entry.zoom);
  const path = (/** @type {Tile} */ tile) => photoPath("heads", tile.entry.image);
  for (const asked of whole.map(path).filter((each) => !heads.has(each))) {
    heads.set(asked, (await request("GET", asked).catch(() => ({ heads: 0 }))).heads);
    if (latest !== tiles) return;
  }
  const groups = whole.filter((tile) => heads.get(path(tile)) > 1);
  const buttons = groups.map((tile) => {
    const label = `Split ${withoutFolder(tile.entry.image)} into people`;
    const onclick = () => splitPhoto(tile, tile.entry);
    const picture = h("img", { src: photoAddress({ image: tile.entry.image }), alt: "" });
    return h("button", { "aria-label": label, title: label, onclick }, picture);
  });
  const dismiss = () => {
    for (const tile of groups) heads.set(path(tile), 0);
    offerPeople(latest);
  };
  const text = "A group photo? Click it to make a symbol of each person.";
  const hadFocus = offer.contains(document.activeElement);
  fill(
    offer,
    h("p", {}, text),
    h("div", {}, buttons),
    action("No, thanks", dismiss, "button.link"),
  );
  offer.hidden = !buttons.length;
  if (!offer.isConnected) byId("name-photos").after(offer);
  if (hadFocus) (buttons[0] ?? byId("add-photos")).focus();
}
