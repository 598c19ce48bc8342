/** Solvers written for one puzzle each, with no framework. They find the cost but not the path. */
@NullMarked
package dev.statespace.benchmarks.handwritten;

import org.jspecify.annotations.NullMarked;
