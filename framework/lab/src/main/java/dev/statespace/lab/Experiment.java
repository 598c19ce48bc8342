package dev.statespace.lab;

import dev.statespace.text.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Puzzles × instances × strategies × heuristics. Each combination is a cell.
 *
 * @param subjects the puzzles and their instances; none means a quick look at every puzzle
 * @param choices what holds wherever a subject leaves the choice open
 * @param plugins {@code .java} files, jars or folders of them to load
 */
public record Experiment(List<Subject> subjects, Choices choices, List<Path> plugins) {
  /** Copies the lists. */
  public Experiment {
    subjects = List.copyOf(subjects);
    plugins = List.copyOf(plugins);
  }

  /** An experiment on puzzles that are on the class path. */
  public static Experiment of(Choices choices, Subject... subjects) {
    return new Experiment(List.of(subjects), choices, List.of());
  }

  /**
   * Reads a TOML file, and loads the plugins that it names.
   *
   * @param plugins more plugins that its names may refer to
   * @throws dev.statespace.text.InputException with the line and column of whatever is wrong
   */
  public static Experiment read(Input toml, List<Path> plugins) {
    ExperimentFile file = new ExperimentFile(toml, plugins);
    List<Subject> subjects = file.subjects();
    return new Experiment(subjects, file.choices(subjects), file.plugins());
  }

  /** This experiment with another's puzzles and plugins added, and its choices beating all here. */
  public Experiment overriddenBy(Experiment other) {
    Stream<Subject> own =
        subjects.stream().map(subject -> subject.choosing(other.choices.orElse(subject.choices())));
    return new Experiment(
        Stream.concat(own, other.subjects.stream()).toList(),
        other.choices.orElse(choices),
        Stream.concat(plugins.stream(), other.plugins.stream()).distinct().toList());
  }
}
