/**
 * Reads a puzzle's text, however it was saved, and says where it is broken.
 *
 * <p>{@link dev.statespace.text.Input} hands out numbers, words and lines; {@link
 * dev.statespace.text.GridFormat} reads a rectangle of characters from it.
 */
@NullMarked
package dev.statespace.text;

import org.jspecify.annotations.NullMarked;
