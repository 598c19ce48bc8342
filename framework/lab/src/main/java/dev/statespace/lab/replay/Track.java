package dev.statespace.lab.replay;

import dev.statespace.SearchResult;
import dev.statespace.Statistics;
import java.util.LinkedHashMap;
import java.util.Map;

/** One search and its events. */
record Track(
    String name, SearchResult<?> result, int events, boolean cut, Tape tape, boolean rewards) {
  /** What {@code track.js} reads. */
  Map<String, Object> data() {
    Statistics statistics = result.statistics();
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("name", name);
    data.put("strategy", statistics.strategy());
    data.put("reason", statistics.reason());
    data.put("outcome", Outcomes.describe(result, rewards));
    data.put("rewards", rewards);
    data.put("optimal", result instanceof SearchResult.Solved<?> solved && solved.optimal());
    data.put("limited", result instanceof SearchResult.LimitReached);
    data.put("moves", result.best().map(path -> path.actions().size()).orElse(0));
    data.put("expanded", statistics.expanded());
    data.put("events", events);
    data.put("cut", cut);
    data.put("tape", tape.compressed());
    return data;
  }
}
