package dev.statespace.puzzles.graph;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Vertices with ids, numbered in the order in which a file names them, and perhaps with labels. */
final class ListedVertices implements VertexNames {
  private static final Pattern EASILY_MISSED = Pattern.compile("[\\h\\s\\p{C}]|\\.$");

  private final UnaryOperator<String> keyOf;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<Snippet> names = new ArrayList<>();
  private final Map<Integer, String> labels = new HashMap<>();
  private final Map<String, SortedSet<Integer>> byLabel = new HashMap<>();

  /** Ids with equal keys are one vertex. */
  ListedVertices(UnaryOperator<String> keyOf) {
    this.keyOf = keyOf;
  }

  /** A name without its case, its blanks and a final full stop. */
  static String loosely(String name) {
    if (new Snippet(name, 0).isNumber()) {
      return VertexNames.asNumber(name);
    }
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return EASILY_MISSED.matcher(plain).replaceAll("");
  }

  /** The number of the vertex with this id, which is added if it is new. */
  int add(Snippet id) {
    String key = keyOf.apply(id.text());
    Integer known = numbers.get(key);
    if (known != null) {
      return known;
    }
    // numpy writes the vertex 1 as 1.000000000000000000e+00.
    names.add(id.text().contains("e+") && id.isNumber() ? new Snippet(key, id.offset()) : id);
    numbers.put(key, names.size() - 1);
    return names.size() - 1;
  }

  void label(int vertex, String label) {
    String former = labels.put(vertex, label);
    if (former != null) {
      byLabel.getOrDefault(former, new TreeSet<>()).remove(vertex);
    }
    byLabel.computeIfAbsent(label, unseen -> new TreeSet<>()).add(vertex);
  }

  /** Calls each vertex by its label, if that is nothing else's label or id. */
  void showLabels() {
    byLabel.forEach(
        (label, bearers) -> {
          if (bearers.size() == 1 && find(label) < 0) {
            names.set(bearers.first(), new Snippet(label, 0));
          }
        });
  }

  /** Two names that differ only in case or blanks. */
  Optional<List<Snippet>> lookAlikes() {
    Map<String, Snippet> byLook = new HashMap<>();
    for (Snippet name : names) {
      Snippet other = byLook.putIfAbsent(loosely(name.text()), name);
      if (other != null) {
        return Optional.of(List.of(other, name));
      }
    }
    return Optional.empty();
  }

  @Override
  public int count() {
    return names.size();
  }

  @Override
  public String name(int vertex) {
    return names.get(vertex).text();
  }

  @Override
  public int find(String id) {
    return numbers.getOrDefault(keyOf.apply(id), -1);
  }

  @Override
  public List<Integer> labelled(String label) {
    return List.copyOf(byLabel.getOrDefault(label, new TreeSet<>()));
  }
}
