package dev.statespace;

/**
 * One situation in a problem: an immutable value whose {@code equals} and {@code hashCode} say when
 * two situations are the same. A record of numbers, enums, strings or other records is all it
 * takes.
 */
public interface State {}
