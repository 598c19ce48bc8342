"use strict";

/** Short labels for states, no two of them alike. */
class Names {
  static LONGEST_PLAIN = 14;
  static LONGEST = 28;
  static FIELD = /[\w$]+=/g;

  constructor(texts) {
    const { LONGEST_PLAIN, LONGEST, FIELD } = Names;
    const fieldsOf = (text) => (text.match(FIELD) ?? []).join(", ").replaceAll("=", "");
    const fields = fieldsOf(texts[0] ?? "");
    /** The names of the fields that all the states have, if labels show only their values. */
    this.fields = texts.some((text) => text.length > LONGEST_PLAIN) && texts.every((text) => fieldsOf(text) === fields) ? fields : "";
    const short = texts.map((text) => shortened(this.fields ? text.replace(FIELD, "") : text, LONGEST));
    const uses = new Map();
    short.forEach((label) => uses.set(label, (uses.get(label) ?? 0) + 1));
    this.labels = short.map((label, index) => (uses.get(label) > 1 ? `#${index + 1} ${label}` : label));
  }
}
