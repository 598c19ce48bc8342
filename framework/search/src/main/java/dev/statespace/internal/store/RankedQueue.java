package dev.statespace.internal.store;

import dev.statespace.kit.OpenList;
import java.util.NoSuchElementException;

/** An open list with any order of ties, on a plain binary heap. */
public final class RankedQueue implements OpenList {
  private final Nodes nodes;
  private final Ties ties;
  private final TieBreaker tieBreaker;
  private final MinHeap heap;
  private int pushes;

  /** An empty queue. A node whose link is negative is closed, and is passed over. */
  public RankedQueue(Nodes nodes, Ties ties, Budget budget) {
    this.nodes = nodes;
    this.ties = ties;
    tieBreaker = new TieBreaker(nodes);
    heap = new MinHeap(budget);
  }

  @Override
  public void push(int node, double priority) {
    pushes++;
    int rank =
        switch (ties) {
          case DEEPEST -> -tieBreaker.depth(node);
          case SHALLOWEST -> tieBreaker.depth(node);
          case NEWEST -> -pushes;
          case OLDEST -> pushes;
        };
    heap.push(MinHeap.keyOf(priority), rank, node);
  }

  @Override
  public boolean isEmpty() {
    while (heap.size() > 0 && nodes.link(heap.peek()) < 0) {
      heap.pop();
    }
    return heap.size() == 0;
  }

  @Override
  public double lowestPriority() {
    peek();
    return Double.longBitsToDouble(heap.lowestKey());
  }

  @Override
  public int peek() {
    if (isEmpty()) {
      throw new NoSuchElementException("the open list is empty");
    }
    return heap.peek();
  }

  @Override
  public int pop() {
    int node = peek();
    heap.pop();
    return node;
  }

  @Override
  public int size() {
    return heap.size();
  }
}
