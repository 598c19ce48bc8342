package dev.statespace.lab.replay;

import dev.statespace.SearchResult;
import dev.statespace.lab.internal.page.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The searches of a {@link Replay} once they have run, ready to be written as a page. */
public final class Recording {
  /**
   * One recorded search.
   *
   * @param name the heading of its panel
   * @param result how the whole search ended
   * @param events how many of its events the page holds
   * @param cut whether it had more events than that
   * @param summary the result in a few words, as the page states it
   */
  public record Run(String name, SearchResult<?> result, int events, boolean cut, String summary) {}

  private final String title;
  private final Map<String, Object> scene;
  private final List<Track> tracks;

  Recording(String title, Map<String, Object> scene, List<Track> tracks) {
    this.title = title;
    this.scene = scene;
    this.tracks = tracks;
  }

  /** The searches, in the order of their panels. */
  public List<Run> runs() {
    return tracks.stream()
        .map(
            each ->
                new Run(
                    each.name(),
                    each.result(),
                    each.events(),
                    each.cut(),
                    Outcomes.describe(each.result(), each.rewards())))
        .toList();
  }

  /** The page, which needs no other file and no network. */
  public String html() {
    return page().html();
  }

  /** Writes the page whole or not at all, making its folder if need be. */
  public void writeTo(Path file) throws IOException {
    page().writeTo(file);
  }

  private Page page() {
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("title", title);
    data.put("scene", scene);
    data.put("tracks", tracks.stream().map(Track::data).toList());
    return Page.titled(title)
        .body(Recording.class, "replay.html")
        .styles(Recording.class, "replay.css")
        .scripts(
            Recording.class,
            "tape.js",
            "track.js",
            "track-reader.js",
            "cursor.js",
            "text.js",
            "names.js",
            "rules.js",
            "choice.js",
            "narrator.js",
            "surface.js",
            "board.js",
            "board-pixels.js",
            "board-lettering.js",
            "layer-strip.js",
            "board-arrows.js",
            "board-view.js",
            "graph.js",
            "graph-lettering.js",
            "zoom.js",
            "graph-view.js",
            "tree-layout.js",
            "tree-view.js",
            "pictures.js",
            "sketch.js",
            "picture-view.js",
            "queue.js",
            "readout.js",
            "panel.js",
            "legend.js",
            "player.js",
            "controls.js",
            "main.js")
        .data(data);
  }
}
