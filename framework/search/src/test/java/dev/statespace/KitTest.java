package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.fixtures.Counter;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Column;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.Run;
import dev.statespace.kit.SearchTree;
import dev.statespace.plugin.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KitTest {
  @Test
  void aFreedTreeGivesItsMemoryBackAndAColumnGrowsAsItIsWritten() {
    List<Long> left = new ArrayList<>();
    KitStrategy freeing =
        new KitStrategy() {
          @Override
          public String name() {
            return "freeing";
          }

          @Override
          public Promise promise() {
            return Promise.ANY_PATH;
          }

          @Override
          public <S extends State> Algorithm begin(Run<S> run, Options options) {
            Column depths = run.newColumn();
            depths.set(5000, -1);
            left.add(run.memoryLeft());
            SearchTree tree = run.forward().newTree(true);
            OpenList open = tree.newOpenList(OpenList.Ties.DEEPEST);
            open.push(tree.relax(run.forward().roots()[0], 0, SearchTree.NONE), 0);
            while (tree.size() < 4000) {
              int node = open.pop();
              tree.expand(
                  node,
                  (child, g, h) -> {
                    depths.set(child, depths.get(node) + 1);
                    open.push(child, g);
                  });
            }
            assertThat(IntStream.range(0, tree.size()))
                .allMatch(n -> depths.get(n) == tree.cost(n));
            left.add(run.memoryLeft());
            tree.free();
            left.add(run.memoryLeft());
            return () -> Algorithm.Status.GAVE_UP;
          }
        };

    Search.of(Counter.endless()).using(freeing).run();

    assertThat(left.get(0) - left.get(1)).isGreaterThan(50_000);
    assertThat(left.get(0) - left.get(2)).isLessThan(1000);
  }
}
