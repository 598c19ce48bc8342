/** Records searches and writes them as one HTML page that plays them side by side. */
@NullMarked
package dev.statespace.lab.replay;

import org.jspecify.annotations.NullMarked;
