/** Packs and hashes plain records by their components, so that they are fast as they are. */
@NullMarked
package dev.statespace.internal.records;

import org.jspecify.annotations.NullMarked;
