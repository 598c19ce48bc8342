/**
 * Bridges to JGraphT in both directions: {@link dev.statespace.jgrapht.GraphProblem} searches a
 * graph, and {@link dev.statespace.jgrapht.StateGraph} turns a problem into one.
 */
@NullMarked
package dev.statespace.jgrapht;

import org.jspecify.annotations.NullMarked;
