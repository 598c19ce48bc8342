/** Small tools that the framework's modules share. Nothing in or below this package is API. */
@NullMarked
package dev.statespace.internal;

import org.jspecify.annotations.NullMarked;
