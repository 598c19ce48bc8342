package dev.statespace.puzzles.maze;

import dev.statespace.OnGrid.Cell;
import dev.statespace.text.Grid;
import java.util.List;

/**
 * A maze as it was read, in the judge's legend whatever the file's was.
 *
 * @param grid {@code #} is a wall, {@code G} a goal, and {@code .} and {@code S} are open
 * @param starts at least one
 * @param goals any number, row by row
 * @param readsBack whether the grid's own text is this maze under the options that were given
 */
record FloorPlan(Grid grid, List<Cell> starts, List<Cell> goals, boolean readsBack) {}
