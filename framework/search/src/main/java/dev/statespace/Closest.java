package dev.statespace;

import java.util.Optional;

/**
 * How near a search came to a goal.
 *
 * @param result how the search ended. If it reached a limit, a closer state or a cheaper path may
 *     exist.
 * @param path the solution, if there is one. Otherwise it leads to the reachable state of least
 *     estimate, and among several to the cheapest. It is empty only if no start was looked at.
 * @param estimate the heuristic's value at the end of the path
 * @param <S> the type of the states
 */
public record Closest<S extends State>(
    SearchResult<S> result, Optional<Solution<S>> path, double estimate) {}
