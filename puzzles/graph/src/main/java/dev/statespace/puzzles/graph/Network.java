package dev.statespace.puzzles.graph;

import java.util.List;

/** A graph as it was read, with what its reader had to assume. */
record Network(Vertices vertices, Arcs arcs, List<String> warnings) {}
