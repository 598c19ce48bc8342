"use strict";

/** What every page's scripts share: its data, elements whose text stays text, and the theme. */
const Page = {
  data: JSON.parse(document.getElementById("page-data").textContent),

  /** Makes an element. Strings among the children become text, never markup; null is left out. */
  el(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      element.setAttribute(name, value);
    }
    element.append(...children.flat().filter((child) => child !== null));
    return element;
  },

  /** The present value of a colour in the stylesheet, such as "text" for --text. */
  color(name) {
    return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  },

  /** The colour of a chart's series. There are eight, so pair them with shapes or dashes. */
  series(index) {
    return Page.color(`series-${(index % 8) + 1}`);
  },

  /** Calls back when the reader switches between light and dark, so a canvas can be redrawn. */
  onThemeChange(callback) {
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", callback);
  },

  /** A number with its thousands grouped, and at most this many decimals. */
  number(value, decimals = 2) {
    Page.formats[decimals] ??= new Intl.NumberFormat("en-US", { maximumFractionDigits: decimals });
    return Page.formats[decimals].format(Number(value));
  },

  formats: [],
};
