package dev.statespace.puzzles.gridmap;

import dev.statespace.plugin.Example;
import java.util.List;

/** The maps that come with the puzzle. */
final class Examples {
  private static final String POND =
      """
      type octile
      height 5
      width 9
      map
      ....T....
      .WWWT.@..
      .WWW..@..
      ..WW.@@..
      .....@...
      """;

  private static final String HALLS =
      """
      type octile
      height 14
      width 32
      map
      .........@..........@...........
      .........@....TT....@...........
      ..@@@@...@....TT.........@@@@@..
      .....@..............@........@..
      .....@...@..........@........@..
      .....@...@@@@@@.@@@@@@@@@@...@..
      ..@@@@...@..........@........@..
      .........@..T....T..@...@@@@@@..
      @@@@.@@@@@..........@...@.......
      .........@..T....T..@...@..@@@@@
      ...TT....@..........@...@.......
      ...TT....@@@@.@@@@@@@...@@@@@@..
      ........................@.......
      .........@..........@...@.......
      """;

  static final List<Example> ALL =
      List.of(
          new Example("pond", POND + "1 2 8 4\n"),
          new Example("halls", HALLS + "3 4 26 13\n"),
          new Example("halls-by-jumps", HALLS + "3 4 26 13\n", "moves=jump"));

  private Examples() {}
}
