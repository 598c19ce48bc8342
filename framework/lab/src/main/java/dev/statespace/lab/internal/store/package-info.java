/** Keeps results on disk. Not API. */
@NullMarked
package dev.statespace.lab.internal.store;

import org.jspecify.annotations.NullMarked;
