package dev.statespace.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.statespace.Search;
import dev.statespace.UsageException;
import dev.statespace.fixtures.Counter;
import dev.statespace.text.Input;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
  private static final Option<String> FROM = Option.text("from", "A place");
  private static final Option<Integer> SIZE = Option.integer("size", "A size", 1, 9).withDefault(3);

  private record Toy(String name) implements Puzzle {
    @Override
    public List<Option<?>> options() {
      return List.of(FROM, SIZE);
    }

    @Override
    public List<Instance> read(Input input, Options options) {
      return List.of(Instance.of(Counter.endless()));
    }
  }

  private final Catalog catalog = Catalog.installed().with(List.of(new Toy("toy")));

  @Test
  void theBuiltInStrategiesAreThereWithoutTheirServiceFile() {
    Catalog foreign = Catalog.load(ClassLoader.getPlatformClassLoader());

    assertThat(foreign.strategies().stream().map(Named::name))
        .contains("auto", "bfs", "idastar")
        .isEqualTo(Catalog.installed().strategies().stream().map(Named::name).toList());
  }

  @Test
  void aLabelSetsOptionsAndReadsBack() {
    Configured<Puzzle> toy = catalog.puzzle("toy:size=5, from=3,4");

    assertThat(toy.options().get(FROM)).isEqualTo("3,4");
    assertThat(toy.options().get(SIZE)).isEqualTo(5);
    assertThat(toy.label()).isEqualTo("toy:from=3,4,size=5");
    assertThat(catalog.strategy("wastar:weight=1.5").costFactor()).isEqualTo(1.5);
  }

  @Test
  void anOptionThatIsNotGivenHasItsDefaultOrIsAskedFor() {
    Options options = catalog.puzzle("toy").options();

    assertThat(options.get(SIZE)).isEqualTo(3);
    assertThatThrownBy(() -> options.get(FROM)).hasMessageContaining("toy:from=VALUE");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a-star                   | did you mean 'astar'?
          A*                       | did you mean 'astar'?
          IDA*                     | did you mean 'idastar'?
          BAE*                     | did you mean 'bae'?
          peri                     | did you mean 'perimeter'?
          ucs                      | 'ucs'. Known: auto
          wastar:wieght=2          | did you mean 'weight'?
          wastar:weight=0.5        | a number from 1 up
          wastar:weight=NaN        | a number from 1 up
          wastar:weight            | weight=VALUE
          beam:width=1,width=2     | given twice
          idastar:table=yes        | one of auto, on, off
          bfs:width=2              | there are none
          """)
  void aBadLabelSaysWhatWouldWork(String label, String advice) {
    assertThatThrownBy(() -> catalog.strategy(label))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(advice);
  }

  @Test
  void twoClaimsToOneNameAreBothNamed() {
    Puzzle rival = mock(Puzzle.class);
    when(rival.name()).thenReturn("toy");

    assertThatThrownBy(() -> catalog.with(List.of(rival)))
        .hasMessageContainingAll(Toy.class.getName(), rival.getClass().getName());
  }

  @Test
  void aPluginAddsAHeuristicThatIsBuiltOnlyWhenAStrategyUsesIt() {
    AtomicInteger built = new AtomicInteger();
    HeuristicFactory added =
        HeuristicFactory.of(
            "toy",
            "extra",
            "",
            Counter.class,
            (problem, batch) -> state -> built.incrementAndGet() * 0.0);
    Catalog extended = catalog.with(List.of(added));
    Puzzle toy = extended.puzzle("toy").value();
    Search<?> search =
        Search.of(Counter.endless()).guidedBy(extended.heuristic(toy, "extra")).maxExpansions(5);

    assertThat(extended.heuristics(toy))
        .extracting(Named::name)
        .containsExactly("default", "extra", "none");
    search.using("dijkstra").run();
    assertThat(built).hasValue(0);
    search.using("astar").run();
    assertThat(built).hasPositiveValue();
  }
}
