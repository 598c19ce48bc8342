package dev.statespace.internal.engine;

import dev.statespace.internal.space.Estimator;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.SearchTree;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Tells a listener what happens to a tree's nodes, each with its latest priority. */
final class TreeWatcher {
  private final Watcher<?> watcher;
  private final SearchTree tree;
  private final IntFunction<@Nullable Object> objects;
  private final Estimator estimator;
  private final Map<Integer, Double> priorities = new HashMap<>();

  TreeWatcher(
      Watcher<?> watcher,
      SearchTree tree,
      IntFunction<@Nullable Object> objects,
      Estimator estimator) {
    this.watcher = watcher;
    this.tree = tree;
    this.objects = objects;
    this.estimator = estimator;
  }

  void expanded(int node) {
    at(node).expanded();
  }

  void discarded(int node) {
    at(node).discarded();
  }

  void dominated(long state, @Nullable Object object, double cost, int by) {
    double estimate = estimator.of(state, object);
    watcher
        .at(state, object, cost, estimate, cost + estimate)
        .dominatedBy(tree.state(by), objects.apply(by));
  }

  private void pushed(int node, double priority) {
    priorities.put(node, priority);
    int parent = tree.parent(node);
    if (parent == SearchTree.NONE) {
      at(node).rooted();
    } else {
      at(node).reachedFrom(tree.state(parent), objects.apply(parent));
    }
  }

  private Watcher<?>.Event at(int node) {
    long state = tree.state(node);
    Object object = objects.apply(node);
    return watcher.at(state, object, tree.cost(node), estimator.of(state, object), priority(node));
  }

  private double priority(int node) {
    return priorities.getOrDefault(node, tree.cost(node));
  }

  /** The list, with its pushes reported. */
  OpenList watching(OpenList list) {
    return new OpenList() {
      @Override
      public void push(int node, double priority) {
        list.push(node, priority);
        pushed(node, priority);
      }

      @Override
      public boolean isEmpty() {
        return list.isEmpty();
      }

      @Override
      public double lowestPriority() {
        return list.lowestPriority();
      }

      @Override
      public int peek() {
        return list.peek();
      }

      @Override
      public int pop() {
        return list.pop();
      }

      @Override
      public int size() {
        return list.size();
      }
    };
  }
}
