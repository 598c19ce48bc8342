/** Times statespace beside hand-written Java and other JVM search libraries. */
@NullMarked
package dev.statespace.benchmarks;

import org.jspecify.annotations.NullMarked;
