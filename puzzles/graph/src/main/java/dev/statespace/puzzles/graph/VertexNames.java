package dev.statespace.puzzles.graph;

import java.math.BigDecimal;
import java.util.List;

/** The names of a graph's vertices, which are numbered from 0. */
interface VertexNames {
  /** A vertex takes memory even with no edge, so a few bytes must not be able to claim billions. */
  int MOST_ISOLATED = 1_000_000;

  int count();

  String name(int vertex);

  /** The vertex of an id; -1 if there is none. */
  int find(String id);

  /** The vertices that have a label. */
  default List<Integer> labelled(String label) {
    return List.of();
  }

  /** The vertex of an id, or else the only one with that label; -1 if there is none. */
  default int findByIdOrLabel(String name) {
    int vertex = find(name);
    return vertex < 0 && labelled(name).size() == 1 ? labelled(name).get(0) : vertex;
  }

  /** One spelling for each number, so that 7, 07 and 7.0e0 are equal. Other text stays. */
  static String asNumber(String text) {
    Snippet number = new Snippet(text, 0);
    if ((number.isWhole() && text.charAt(0) != '0') || text.length() > 60 || !number.isNumber()) {
      return text;
    }
    BigDecimal value = new BigDecimal(text).stripTrailingZeros();
    return Math.abs(value.scale()) > 60 ? value.toString() : value.toPlainString();
  }

  /** Vertices called 1 to {@code count}. */
  record FromOne(@Override int count) implements VertexNames {
    @Override
    public String name(int vertex) {
      return Integer.toString(vertex + 1);
    }

    @Override
    public int find(String id) {
      Snippet number = new Snippet(asNumber(id), 0);
      return number.isWhole() && number.whole() <= count ? (int) number.whole() - 1 : -1;
    }
  }
}
