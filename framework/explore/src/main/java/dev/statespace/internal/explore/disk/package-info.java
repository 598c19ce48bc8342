/** Layers in files that outlive the process. */
@NullMarked
package dev.statespace.internal.explore.disk;

import org.jspecify.annotations.NullMarked;
