export { eventText, labelText, refusalText, whoText, wordsText } from "../../authority/wording.ts";
export { confirm, hasText, listText, notify, t } from "../../compat/text.ts";
