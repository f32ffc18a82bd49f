// Adds to the Download dialog what a next version needs: which deck is on paper, and what changed.

import { request } from "../state/api.js";
import { write } from "../state/boxed-set.js";
import { pending } from "../state/pending.js";
import { begin } from "../state/project.js";
import { counted, h } from "../widgets/dom.js";

/**
 * Says which cards a download of a printed deck has, and offers the other choice.
 * @param {Built} built
 * @param {boolean} whole
 * @param {() => void} onclick
 */
export function wholeOrChanged({ changed }, whole, onclick) {
  const those = counted(changed, "changed card");
  const other = h("button.link", { onclick }, whole ? `Get just the ${those}` : "Get every card");
  return (
    changed > 0 && h("p", {}, whole ? "This is every card. " : `This is just the ${those}. `, other)
  );
}

/**
 * Makes that build the one that later versions are compared with.
 * @param {Finished<Built> & { result: Built }} built
 * @param {() => void} onDone
 */
export function printedButton({ job, result }, onDone) {
  const edit = begin();
  async function keep() {
    const { printed } = await request("POST", edit.path(`printed/${job}`));
    const { spec } = edit.snapshot();
    for (const { deck } of edit.everyDeck()) {
      write(spec, deck, "printed", printed[deck]);
      write(spec, deck, "print.only", undefined);
    }
    onDone();
    edit.setWhole({ spec }, { news: "From now on, cards that you change are marked." });
  }
  const button = h("button", { onclick: () => pending(keep()) }, "I have printed this");
  return Object.keys(result.records).length > 0 && h("div.buttons", {}, button);
}
