package dev.statespace.internal.engine;

import dev.statespace.kit.Expander;
import dev.statespace.kit.OpenList;
import dev.statespace.kit.SearchTree;
import java.util.HashMap;
import java.util.Map;

/** Tells a listener what happens to a tree's nodes, each with its latest priority. */
final class TreeWatcher {
  private final Watcher<?> watcher;
  private final SearchTree tree;
  private final Expander expander;
  private final Map<Integer, Double> priorities = new HashMap<>();

  TreeWatcher(Watcher<?> watcher, SearchTree tree, Expander expander) {
    this.watcher = watcher;
    this.tree = tree;
    this.expander = expander;
  }

  void expanded(int node) {
    watcher.expanded(tree.state(node), tree.cost(node), estimate(node), priority(node));
  }

  void discarded(int node) {
    watcher.discarded(tree.state(node), tree.cost(node), estimate(node), priority(node));
  }

  private void pushed(int node, double priority) {
    priorities.put(node, priority);
    int parent = tree.parent(node);
    if (parent == SearchTree.NONE) {
      watcher.rooted(tree.state(node), tree.cost(node), estimate(node), priority);
    } else {
      watcher.reached(
          tree.state(node), tree.state(parent), tree.cost(node), estimate(node), priority);
    }
  }

  private double estimate(int node) {
    return expander.estimate(tree.state(node));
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
