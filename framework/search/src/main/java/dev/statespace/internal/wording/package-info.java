/** How numbers, names and users' text are written in messages and reports. */
@NullMarked
package dev.statespace.internal.wording;

import org.jspecify.annotations.NullMarked;
