package dev.statespace;

import static dev.statespace.fixtures.Counter.to;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;

import dev.statespace.SearchListener.Node;
import dev.statespace.fixtures.Counter;
import dev.statespace.fixtures.Counter.At;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.mockito.InOrder;

class SearchListenerTest {
  @SuppressWarnings("unchecked")
  private final SearchListener<At> listener = mock(SearchListener.class);

  private final Search<At> search =
      Search.of(new Counter(n -> n == 2, n -> List.of(to(n + 1, 3))))
          .guidedBy(at -> 2 - at.number())
          .watchedBy(listener);

  @Test
  void astarReportsEachStateWithItsNumbersAndItsParent() {
    search.using("astar").run();

    InOrder order = inOrder(listener);
    order.verify(listener).reached(new Node<>(new At(0), 0, 2, 2, false), null);
    order.verify(listener).expanded(new Node<>(new At(0), 0, 2, 2, false));
    order.verify(listener).reached(new Node<>(new At(1), 3, 1, 4, false), new At(0));
    order.verify(listener).expanded(new Node<>(new At(1), 3, 1, 4, false));
    order.verify(listener).reached(new Node<>(new At(2), 6, 0, 6, false), new At(1));
    order.verifyNoMoreInteractions();
  }

  @Test
  void idastarReportsEachBound() {
    search.using("idastar").run();

    InOrder order = inOrder(listener);
    for (double bound : new double[] {2, 4, 6}) {
      order.verify(listener).restarted(org.mockito.AdditionalMatchers.eq(bound, 1e-9));
    }
  }

  @Test
  void aListenersExceptionIsNotBlamedOnTheProblem() {
    RuntimeException enough = new IllegalStateException("enough");
    doThrow(enough).when(listener).reached(any(), org.mockito.ArgumentMatchers.notNull());

    assertThatThrownBy(() -> search.using("bfs").run()).isSameAs(enough);
  }
}
