/** The layered loop, and what the ways of keeping its layers have in common. */
@NullMarked
package dev.statespace.internal.explore;

import org.jspecify.annotations.NullMarked;
