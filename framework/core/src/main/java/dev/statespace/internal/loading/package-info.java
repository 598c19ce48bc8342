/** Loads plugins from source files, jars and folders. Not API. */
@NullMarked
package dev.statespace.internal.loading;

import org.jspecify.annotations.NullMarked;
