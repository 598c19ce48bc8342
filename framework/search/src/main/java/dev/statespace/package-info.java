/**
 * The model of a search. Write a {@link dev.statespace.Problem}, hand it to {@link
 * dev.statespace.Search}, and read the {@link dev.statespace.SearchResult}.
 */
@NullMarked
package dev.statespace;

import org.jspecify.annotations.NullMarked;
