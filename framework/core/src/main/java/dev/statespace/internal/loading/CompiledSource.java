package dev.statespace.internal.loading;

import java.util.Map;

/**
 * The classes of one source file, or of several that need each other.
 *
 * @param name the files, as the user wrote them
 * @param classes each class's bytes, by its binary name
 */
record CompiledSource(String name, Map<String, byte[]> classes) {}
