/** The questions other than "what is one solution?", each a best-first search on the kit. */
@NullMarked
package dev.statespace.internal.questions;

import org.jspecify.annotations.NullMarked;
