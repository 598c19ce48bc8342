/** A problem's board, as the terminal and the replay page draw it. */
@NullMarked
package dev.statespace.internal.board;

import org.jspecify.annotations.NullMarked;
