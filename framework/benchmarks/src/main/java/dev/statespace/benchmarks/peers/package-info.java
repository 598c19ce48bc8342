/**
 * The other libraries. Each runs on the packed rules, the quickest that we have, through its
 * lowest-level interface.
 */
@NullMarked
package dev.statespace.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
