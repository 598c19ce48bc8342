/** Hashing files, and writing them whole or not at all. */
@NullMarked
package dev.statespace.internal.files;

import org.jspecify.annotations.NullMarked;
