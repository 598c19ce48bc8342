/** What every floor may use, and which knows nothing of problems. */
@NullMarked
package dev.statespace.internal.support;

import org.jspecify.annotations.NullMarked;
