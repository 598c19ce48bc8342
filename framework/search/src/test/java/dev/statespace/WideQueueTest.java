package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Breadth-first searches whose queue grows so fast that it lets go of its states' objects. */
class WideQueueTest {
  private static final int LETTERS = 45;
  private static final int WORDS = 1 + LETTERS + LETTERS * LETTERS + LETTERS * LETTERS * LETTERS;

  private record Word(String letters) implements State {}

  /** Spells every word of three letters, and lists its moves in a new order each time. */
  private static class Spelling implements Problem<Word> {
    final Random random = new Random(1);
    final Set<Word> listed = new HashSet<>();
    int listedAgain;

    @Override
    public Word start() {
      return new Word("");
    }

    @Override
    public boolean isGoal(Word word) {
      return false;
    }

    @Override
    public List<Successor<Word>> successors(Word word) {
      listedAgain += listed.add(word) ? 0 : 1;
      List<Successor<Word>> moves = new ArrayList<>();
      for (int letter = 0; letter < LETTERS && word.letters().length() < 3; letter++) {
        moves.add(Successor.of("add", new Word(word.letters() + (char) ('A' + letter))));
      }
      Collections.shuffle(moves, random);
      return moves;
    }
  }

  @Test
  void eachStateIsMadeAgainInItsTurn() {
    Spelling spelling = new Spelling();

    Statistics statistics = Search.of(spelling).using("bfs").run().statistics();

    assertThat(spelling.listedAgain).isGreaterThan(200);
    assertThat(spelling.listed).hasSize(WORDS);
    assertThat(statistics.expanded()).isEqualTo(WORDS);
    assertThat(statistics.generated()).isEqualTo(WORDS);
  }

  @Test
  void rulesThatDoNotMakeAStateAgainAreNamed() {
    Spelling forgetful =
        new Spelling() {
          @Override
          public List<Successor<Word>> successors(Word word) {
            // The audit repeats only the first expansions, and those at powers of two.
            boolean isLate = listed.size() > 1 + LETTERS + LETTERS * LETTERS + 100;
            return isLate && listed.contains(word) && word.letters().length() == 2
                ? List.of()
                : super.successors(word);
          }
        };

    assertThatThrownBy(() -> Search.of(forgetful).using("bfs").run())
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("successors must not change");
  }
}
