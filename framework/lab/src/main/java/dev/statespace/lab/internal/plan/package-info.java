/** Turns an experiment into the cells to measure. Not API. */
@NullMarked
package dev.statespace.lab.internal.plan;

import org.jspecify.annotations.NullMarked;
