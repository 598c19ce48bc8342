/** The plugin checks: a {@code Sampler} grows a {@code StateGraph}, and inspectors watch it. */
@NullMarked
package dev.statespace.internal.check;

import org.jspecify.annotations.NullMarked;
