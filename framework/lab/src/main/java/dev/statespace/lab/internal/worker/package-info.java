/** The worker JVMs, from both ends of their pipes. Not API. */
@NullMarked
package dev.statespace.lab.internal.worker;

import org.jspecify.annotations.NullMarked;
