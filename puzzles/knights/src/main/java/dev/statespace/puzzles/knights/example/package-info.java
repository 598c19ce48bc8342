/** Start here: the knights as a plugin in one file. */
@NullMarked
package dev.statespace.puzzles.knights.example;

import org.jspecify.annotations.NullMarked;
