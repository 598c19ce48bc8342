/** Writes a comparison's summary for a terminal, as Markdown, as CSV and as a page. Not API. */
@NullMarked
package dev.statespace.lab.internal.report;

import org.jspecify.annotations.NullMarked;
