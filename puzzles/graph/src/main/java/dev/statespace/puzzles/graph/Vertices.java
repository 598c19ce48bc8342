package dev.statespace.puzzles.graph;

import dev.statespace.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The names of a graph's vertices, which are numbered from 0. */
interface Vertices {
  int count();

  String name(int vertex);

  /**
   * The vertex that a user means.
   *
   * @throws UsageException if there is none
   */
  int named(String name);

  /** Vertices called 1 to {@code count}. */
  record Numbered(String file, @Override int count) implements Vertices {
    @Override
    public String name(int vertex) {
      return Integer.toString(vertex + 1);
    }

    @Override
    public int named(String name) {
      long number = name.matches("[0-9]{1,18}") ? Long.parseLong(name) : 0;
      if (number < 1 || number > count) {
        throw new UsageException(
            file + " has no vertex " + Field.quote(name) + "; its vertices are 1 to " + count);
      }
      return (int) number - 1;
    }
  }

  /** Vertices with ids. Drawing programs make ids up, so a label that is unique serves too. */
  record Listed(String file, List<String> ids, Map<String, String> labelsById) implements Vertices {
    private static final int SHOWN = 8;

    @Override
    public int count() {
      return ids.size();
    }

    @Override
    public String name(int vertex) {
      return ids.get(vertex);
    }

    @Override
    public int named(String name) {
      if (ids.contains(name)) {
        return ids.indexOf(name);
      }
      List<String> labelled = ids.stream().filter(id -> name.equals(labelsById.get(id))).toList();
      if (labelled.size() == 1) {
        return ids.indexOf(labelled.get(0));
      }
      String quoted = Field.quote(name);
      if (labelled.size() > 1) {
        throw new UsageException(
            file + " has several vertices labelled " + quoted + "; use an id: " + some(labelled));
      }
      List<String> alike = ids.stream().filter(name::equalsIgnoreCase).toList();
      String hint = alike.isEmpty() ? "it has " + some(ids) : "did you mean " + some(alike) + "?";
      throw new UsageException(file + " has no vertex " + quoted + "; " + hint);
    }

    private static String some(List<String> names) {
      List<String> shown = new ArrayList<>(names.stream().limit(SHOWN).map(Field::quote).toList());
      if (names.size() > SHOWN) {
        shown.add("and " + (names.size() - SHOWN) + " more");
      }
      return String.join(", ", shown);
    }
  }
}
