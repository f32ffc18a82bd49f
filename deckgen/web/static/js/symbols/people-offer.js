// Offers to split the group photos among those that were just added.

import { action } from "../editor/editor-fields.js";
import { photoAddress, photoPath } from "../editor/faces.js";
import { request } from "../state/api.js";
import { currentOutline } from "../state/outline.js";
import { onChange, withoutFolder } from "../state/project.js";
import { byId, fill, h } from "../widgets/dom.js";
import { splitPhoto } from "./people.js";

const offer = h("div.people-offer", { hidden: true });
/** @type {string[]} */
let groups = [];

/**
 * Under the tiles, offers to split those of these photos that have several people in them.
 * @param {string[]} paths
 */
export async function offerPeople(paths) {
  groups = [];
  for (const path of paths.filter(Boolean)) {
    const { heads } = await request("GET", photoPath("heads", path)).catch(() => ({ heads: 0 }));
    if (heads > 1) groups.push(path);
  }
  if (!offer.isConnected) {
    byId("tiles").after(offer);
    onChange(showOffer);
  }
  showOffer();
}

async function showOffer() {
  const tiles = groups.length ? ((await currentOutline()).tiles ?? []) : [];
  const whole = tiles.filter(({ entry }) => groups.includes(entry?.image) && !entry.zoom);
  const buttons = whole.map((tile) => {
    const label = `Split ${withoutFolder(tile.entry.image)} into people`;
    const onclick = () => splitPhoto(tile, tile.entry);
    const picture = h("img", { src: photoAddress({ image: tile.entry.image }), alt: "" });
    return h("button", { "aria-label": label, title: label, onclick }, picture);
  });
  const dismiss = () => offerPeople([]);
  const text = "A group photo? Click it to make a symbol of each person.";
  const hadFocus = offer.contains(document.activeElement);
  fill(
    offer,
    h("p", {}, text),
    h("div", {}, buttons),
    action("No, thanks", dismiss, "button.link"),
  );
  offer.hidden = !buttons.length;
  if (hadFocus) (buttons[0] ?? byId("add-photos")).focus();
}
