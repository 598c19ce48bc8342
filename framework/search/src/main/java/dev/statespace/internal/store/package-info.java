/** Tables and queues of primitives, each charged to a memory budget. */
@NullMarked
package dev.statespace.internal.store;

import org.jspecify.annotations.NullMarked;
