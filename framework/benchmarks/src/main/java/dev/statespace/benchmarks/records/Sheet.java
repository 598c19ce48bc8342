package dev.statespace.benchmarks.records;

import java.util.List;

/** Rows of characters. */
record Sheet(List<String> rows) {
  boolean holds(int row, int column) {
    return row >= 0 && row < rows.size() && column >= 0 && column < rows.get(row).length();
  }

  char at(int row, int column) {
    return rows.get(row).charAt(column);
  }

  int rowOf(char mark) {
    int row = 0;
    while (rows.get(row).indexOf(mark) < 0) {
      row++;
    }
    return row;
  }

  int columnOf(char mark) {
    return rows.get(rowOf(mark)).indexOf(mark);
  }
}
