package dev.statespace.puzzles.gridmap;

import dev.statespace.UsageException;
import dev.statespace.text.Input;
import dev.statespace.text.Token;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds and reads the maps that one scenario names, each of them once. */
final class MapFiles {
  private final Optional<Path> scenario;
  private final Optional<String> chosen;
  private final MapRules rules;
  private final Map<String, Course> byName = new HashMap<>();

  MapFiles(Optional<Path> scenario, Optional<String> chosen, MapRules rules) {
    this.scenario = scenario;
    this.chosen = chosen;
    this.rules = rules;
  }

  /** The map with the stated path, unless the user chose one. An error points at the token. */
  Course find(String stated, Token place) {
    String name = chosen.orElse(stated);
    Course course = byName.get(name);
    if (course == null) {
      try {
        course = read(chosen.isPresent() ? Path.of(name) : locate(stated, place));
      } catch (InvalidPathException e) {
        throw chosen.isPresent()
            ? new UsageException("gridmap: map must be a file's path: " + e.getReason())
            : place.error("a map's path");
      }
      byName.put(name, course);
    }
    return course;
  }

  private Path locate(String stated, Token place) {
    String slashed = stated.replace('\\', '/');
    String fileName = slashed.substring(slashed.lastIndexOf('/') + 1);
    Path origin = scenario.orElse(Path.of("-"));
    for (Path path :
        List.of(
            origin.resolveSibling(slashed), origin.resolveSibling(fileName), Path.of(slashed))) {
      if (Files.isRegularFile(path)) {
        return path;
      }
    }
    throw place.error(
        "a map that is at its stated path, beside the scenario, or given as map=FILE");
  }

  private Course read(Path file) {
    Input input = Input.of(file);
    Keywords.skipTitle(input);
    Terrain terrain = Terrain.read(input, rules);
    input.expectEnd();
    return new Course(terrain);
  }
}
