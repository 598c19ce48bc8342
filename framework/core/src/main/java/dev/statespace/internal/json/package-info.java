/** The JSON that every command writes. A module that uses it brings Jackson. Not API. */
@NullMarked
package dev.statespace.internal.json;

import org.jspecify.annotations.NullMarked;
