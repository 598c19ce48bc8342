/** What the searches of one batch share, and running them side by side. */
@NullMarked
package dev.statespace.internal.batch;

import org.jspecify.annotations.NullMarked;
