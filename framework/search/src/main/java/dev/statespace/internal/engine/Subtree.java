package dev.statespace.internal.engine;

import dev.statespace.State;
import java.util.List;

/** The path to a subtree's root, that state's g and h, and the bound of its pass. */
record Subtree<S extends State>(List<S> path, double cost, double estimate, double bound) {}
