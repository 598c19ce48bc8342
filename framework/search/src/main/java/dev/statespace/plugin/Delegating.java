package dev.statespace.plugin;

/** An entry of the catalog that only wraps a function. Its author is that of the function. */
interface Delegating {
  Object function();
}
