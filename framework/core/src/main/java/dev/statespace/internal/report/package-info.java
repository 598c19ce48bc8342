/** How results and failures are worded wherever they are reported. Not API. */
@NullMarked
package dev.statespace.internal.report;

import org.jspecify.annotations.NullMarked;
