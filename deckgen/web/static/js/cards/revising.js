// Adds to the Download dialog what a next version needs: which deck is on paper, and what changed.

import { problemsOf, request } from "../state/api.js";
import { pending } from "../state/pending.js";
import { begin } from "../state/project.js";
import { showRefusal } from "../widgets/dialogs.js";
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
    const news = "From now on, cards that you change are marked.";
    onDone();
    edit.setEveryDeck((deck) => ({ printed: printed[deck], "print.only": undefined }), { news });
  }
  /** @param {unknown} error */
  const refuse = (error) => void showRefusal("It was not marked as printed", problemsOf(error));
  const onclick = () => pending(keep().catch(refuse));
  const button = h("button", { onclick }, "I have printed this");
  return Object.keys(result.records).length > 0 && h("div.buttons", {}, button);
}
