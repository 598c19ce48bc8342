package dev.statespace.lab.internal.plot;

import dev.statespace.internal.wording.SafeText;
import dev.statespace.lab.internal.plot.Plot.Join;
import dev.statespace.lab.internal.plot.Plot.Line;
import dev.statespace.lab.internal.plot.Plot.Point;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Draws a plot for print. It has no colour: lines differ in their marks and their dashes. */
@SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
public final class Svg {
  /** How every file from here begins. */
  public static final String OPENING =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- statespace compare -->\n";

  private static final int WIDTH = 640;
  private static final int LEFT = 84;
  private static final int RIGHT = WIDTH - 30;
  private static final int TOP = 58;
  private static final int BOTTOM = 378;
  private static final int LEGEND = BOTTOM + 66;
  private static final int LINE_HEIGHT = 18;
  private static final int LONGEST_TEXT = 80;

  /** More marks on one line would hide its dashes. */
  private static final int MOST_MARKS = 16;

  private static final List<String> DASHES = List.of("none", "7 3", "1.5 3", "9 3 1.5 3", "3 3");
  private static final List<String> SHAPES =
      List.of(
          "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
          "m-3.5-3.5h7v7h-7z",
          "m0-5l4.5 8.5h-9z",
          "m0-5l5 5-5 5-5-5z",
          "m0 5l4.5-8.5h-9z",
          "m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
          "m-4.5-4.5h9l-9 9h9z");

  private final Plot plot;
  private final Ruler across;
  private final Ruler up;
  private final StringBuilder svg = new StringBuilder(OPENING);
  private final List<Point> tagged = new ArrayList<>();

  private Svg(Plot plot) {
    this.plot = plot;
    DoubleSummaryStatistics xs = values(plot, Point::x);
    DoubleSummaryStatistics ys = values(plot, Point::y);
    if (plot.join() == Join.DIAGONAL) {
      xs.combine(ys);
      ys = xs;
    }
    across = new Ruler(plot.x().scale(), xs);
    up = new Ruler(plot.y().scale(), ys);
  }

  /** The file's text, for a plot that has at least one line. */
  public static String of(Plot plot) {
    return new Svg(plot).draw();
  }

  private String draw() {
    List<Line> lines = plot.lines();
    int columns =
        lines.stream().allMatch(line -> line.label().length() <= LONGEST_TEXT / 2) ? 2 : 1;
    int rows = (lines.size() + columns - 1) / columns;
    int height = LEGEND + LINE_HEIGHT * rows;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d'"
            + " font-family='Helvetica, Arial, sans-serif' font-size='13'>",
        WIDTH, height);
    add("<title>%s</title>", escape(plot.title()));
    add("<rect width='%d' height='%d' fill='#fff'/>", WIDTH, height);
    String title = shorten(plot.title());
    // A bold letter is about two thirds as wide as it is high.
    double size = Math.min(13, 1.4 * WIDTH / title.length());
    text(
        WIDTH / 2.0,
        22,
        format("text-anchor='middle' font-weight='bold' font-size='%.1f'", size),
        title);
    text(WIDTH / 2.0, 41, "text-anchor='middle' font-size='11'", plot.caption());
    drawAxes();
    for (int i = 0; i < lines.size(); i++) {
      drawLine(lines.get(i).points(), i);
      int column = i / rows;
      double x = 20 + column * (WIDTH - 20) / 2.0;
      double y = LEGEND + LINE_HEIGHT * (i % rows);
      if (isJoined()) {
        stroke(format("M%.1f %.1fh44", x, y), i);
      }
      mark(x + 22, y, i, false);
      text(x + 52, y + 4, "font-size='12'", shorten(lines.get(i).label()));
    }
    return svg.append("</svg>\n").toString();
  }

  private void drawAxes() {
    List<String> labels = across.labels();
    for (int i = 0; i < labels.size(); i++) {
      double x = LEFT + (RIGHT - LEFT) * (double) i / (labels.size() - 1);
      add("<path d='M%.1f %dV%d' stroke='#ddd'/>", x, TOP, BOTTOM);
      text(x, BOTTOM + 19, "text-anchor='middle'", labels.get(i));
    }
    labels = up.labels();
    for (int i = 0; i < labels.size(); i++) {
      double y = BOTTOM - (BOTTOM - TOP) * (double) i / (labels.size() - 1);
      add("<path d='M%d %.1fH%d' stroke='#ddd'/>", LEFT, y, RIGHT);
      text(LEFT - 8, y + 4, "text-anchor='end'", labels.get(i));
    }
    add("<path d='M%d %dV%dH%d' fill='none' stroke='#000'/>", LEFT, TOP, BOTTOM, RIGHT);
    if (plot.join() == Join.DIAGONAL) {
      stroke(format("M%d %dL%d %d", LEFT, BOTTOM, RIGHT, TOP), 1);
    }
    text((LEFT + RIGHT) / 2.0, BOTTOM + 40, "text-anchor='middle'", shorten(plot.x().title()));
    text(
        -(TOP + BOTTOM) / 2.0,
        17,
        "text-anchor='middle' transform='rotate(-90)'",
        plot.y().title());
  }

  private void drawLine(List<Point> points, int style) {
    if (isJoined()) {
      StringBuilder path = new StringBuilder();
      for (Point point : points) {
        String move = plot.join() == Join.STEPS ? "H%.1fV%.1f" : "L%.1f %.1f";
        path.append(format(path.isEmpty() ? "M%.1f %.1f" : move, x(point), y(point)));
      }
      stroke(path.toString(), style);
    }
    int every = isJoined() ? 1 + (points.size() - 1) / MOST_MARKS : 1;
    for (int i = 0; i < points.size(); i++) {
      Point point = points.get(i);
      if (i % every == 0 || i == points.size() - 1) {
        mark(x(point), y(point), style, point.hollow());
        tag(point);
      }
    }
  }

  /** A tag that would cover an earlier one is left out. */
  private void tag(Point point) {
    boolean covers =
        tagged.stream()
            .anyMatch(
                other ->
                    Math.abs(y(other) - y(point)) < 11
                        && Math.abs(x(other) - x(point))
                            < 7 * Math.max(other.tag().length(), point.tag().length()));
    if (!point.tag().isEmpty() && !covers) {
      text(x(point) + 6, y(point) - 6, "font-size='11'", point.tag());
      tagged.add(point);
    }
  }

  private void stroke(String path, int style) {
    add(
        "<path d='%s' fill='none' stroke='#000' stroke-dasharray='%s'/>",
        path, DASHES.get(style % DASHES.size()));
  }

  /** Seven shapes in two fills, with five dashes, first repeat on the seventy-first line. */
  private void mark(double x, double y, int style, boolean hollow) {
    String fill = style % 2 == 0 ? "#000" : "#aaa";
    add(
        "<path d='M%.1f %.1f%s' fill='%s' stroke='#000'/>",
        x, y, SHAPES.get(style % SHAPES.size()), hollow ? "#fff" : fill);
  }

  private void text(double x, double y, String attributes, String text) {
    add("<text x='%.1f' y='%.1f' %s>%s</text>", x, y, attributes, escape(text));
  }

  private boolean isJoined() {
    return plot.join() == Join.STRAIGHT || plot.join() == Join.STEPS;
  }

  private double x(Point point) {
    return LEFT + (RIGHT - LEFT) * across.place(point.x());
  }

  private double y(Point point) {
    return BOTTOM - (BOTTOM - TOP) * up.place(point.y());
  }

  private void add(String element, Object... values) {
    svg.append(format(element, values)).append('\n');
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  private static DoubleSummaryStatistics values(Plot plot, ToDoubleFunction<Point> coordinate) {
    return plot.lines().stream()
        .flatMap(line -> line.points().stream())
        .mapToDouble(coordinate)
        .summaryStatistics();
  }

  /** The middle goes, since labels differ at their ends. */
  private static String shorten(String text) {
    int half = LONGEST_TEXT / 2;
    int[] letters = text.codePoints().toArray();
    return letters.length <= LONGEST_TEXT
        ? text
        : new String(letters, 0, half) + "…" + new String(letters, letters.length - half, half);
  }

  /** XML cannot hold a control character, half a surrogate pair or U+FFFE, even as a reference. */
  private static String escape(String text) {
    return SafeText.spellOut(
            text,
            c ->
                SafeText.isControl(c) || (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
