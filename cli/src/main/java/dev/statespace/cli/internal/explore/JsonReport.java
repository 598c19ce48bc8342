package dev.statespace.cli.internal.explore;

import dev.statespace.State;
import dev.statespace.explore.Exploration;
import dev.statespace.explore.Footprint;
import dev.statespace.internal.json.ResultFields;
import dev.statespace.internal.wording.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An exploration as the fields of one JSON object. What is not known is null. */
final class JsonReport {
  private JsonReport() {}

  static <S extends State> Map<String, @Nullable Object> of(
      String puzzle, ExploredInstance<S> subject, Exploration<S> found) {
    Footprint footprint = found.footprint();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("puzzle", puzzle);
    fields.put("instance", subject.number());
    fields.put("file", subject.file());
    if (!subject.title().isEmpty()) {
      fields.put("title", subject.title());
    }
    fields.put("outcome", found.isComplete() ? "complete" : "limit-reached");
    fields.put(
        "limit", found.cutoff().isPresent() ? Words.of(found.cutoff().get().reason()) : null);
    fields.put("states", found.states());
    fields.put("layers", found.layers());
    fields.put("radius", found.hasEveryLayer() ? Integer.valueOf(found.radius()) : null);
    fields.put("expanded", found.expanded());
    fields.put("moves", found.moves());
    fields.put("branchingFactor", found.branchingFactor());
    fields.put("goals", found.goals());
    fields.put(
        "deadEnds",
        found.deadEnds().isPresent() ? Long.valueOf(found.deadEnds().getAsLong()) : null);
    fields.put("farthest", farthest(subject, found));
    fields.put("storage", Words.of(footprint.storage()));
    fields.put("peakBytes", footprint.peakBytes());
    fields.put("peakDiskBytes", footprint.peakDiskBytes());
    fields.put("resumedLayers", footprint.resumedLayers());
    fields.put("seconds", ResultFields.seconds(footprint.time()));
    return fields;
  }

  private static <S extends State> List<Object> farthest(
      ExploredInstance<S> subject, Exploration<S> found) {
    List<Object> states = new ArrayList<>();
    for (S state : found.farthest()) {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>();
      fields.put("drawing", subject.problem().draw(state));
      fields.put("input", subject.problem().asInput(state).orElse(null));
      states.add(fields);
    }
    return states;
  }
}
