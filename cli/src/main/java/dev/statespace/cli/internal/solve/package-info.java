/** Solving the instances of some files, and the formats that their results are printed in. */
@NullMarked
package dev.statespace.cli.internal.solve;

import org.jspecify.annotations.NullMarked;
