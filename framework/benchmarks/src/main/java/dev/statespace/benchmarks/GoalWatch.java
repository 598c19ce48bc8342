package dev.statespace.benchmarks;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.PackedProblem;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/** Wraps a problem to learn when a search meets the goal, and so holds the most. Never timed. */
final class GoalWatch {
  private GoalWatch() {}

  /** The problem in its own form, with {@code atGoal} run whenever its goal test passes. */
  @SuppressWarnings("unchecked") // The proxy has the problem's form, which fixes S.
  static <S extends State> Problem<S> of(Problem<S> problem, @Nullable Runnable atGoal) {
    if (atGoal == null) {
      return problem;
    }
    Class<?> form =
        problem instanceof DenseProblem
            ? DenseProblem.class
            : problem instanceof PackedProblem ? PackedProblem.class : Problem.class;
    InvocationHandler watcher =
        (proxy, method, arguments) -> {
          try {
            Object answer = method.invoke(problem, arguments);
            if (method.getName().equals("isGoal") && Boolean.TRUE.equals(answer)) {
              atGoal.run();
            }
            return answer;
          } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
          }
        };
    return (Problem<S>)
        Proxy.newProxyInstance(form.getClassLoader(), new Class<?>[] {form}, watcher);
  }
}
