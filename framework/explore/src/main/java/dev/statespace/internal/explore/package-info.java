/** What a module implements to keep an exploration's layers on a cluster. */
@NullMarked
package dev.statespace.internal.explore;

import org.jspecify.annotations.NullMarked;
