package dev.statespace.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BandedGridTest {
  @ParameterizedTest
  @CsvSource({"1, 9", "6, 3", "7, 1", "8, 5", "23, 13"})
  void everyCellKeepsItsCharacterItsPlaceAndItsNeighbours(int rows, int columns) {
    Random random = new Random(rows);
    StringBuilder text = new StringBuilder(rows + " " + columns + "\n");
    for (int cell = 1; cell <= rows * columns; cell++) {
      text.append("abc".charAt(random.nextInt(3))).append(cell % columns == 0 ? "\n" : "");
    }
    Grid grid = GridFormat.of("abc").readAll(Input.of("grid", text.toString())).get(0);

    BandedGrid banded = new BandedGrid(grid);
    byte[] symbols = banded.symbols();
    BitSet holdingA = BitSet.valueOf(banded.cellsHolding('a'));

    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int cell = banded.cell(row, column);
        int plain = grid.cell(row, column);
        assertThat(List.of(banded.row(cell), banded.column(cell))).containsExactly(row, column);
        assertThat(
                List.of(banded.up(cell), banded.down(cell), banded.left(cell), banded.right(cell)))
            .containsExactly(
                banded.cell(row - 1, column),
                banded.cell(row + 1, column),
                banded.cell(row, column - 1),
                banded.cell(row, column + 1));
        assertThat(holdingA.get(cell)).isEqualTo(grid.at(plain) == 'a');
        assertThat(symbols[cell]).isEqualTo(grid.cells()[plain]);
        assertThat(symbols[banded.down(cell)]).isEqualTo(grid.cells()[plain + grid.stride()]);
      }
    }
  }
}
