package dev.statespace.lab.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.internal.files.WholeFile;
import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Verdict;
import dev.statespace.lab.internal.plot.Plot;
import dev.statespace.lab.internal.plot.Plots;
import dev.statespace.lab.internal.plot.Svg;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Writes the files that are derived from the results. */
public final class ReportFiles {
  private static final int LONGEST_NAME = 60;

  private ReportFiles() {}

  /** Replaces the CSV, the three reports and the plots in a folder, each whole or not at all. */
  public static void write(Conclusions summary, Path folder) throws IOException {
    WholeFile.write(folder.resolve("results.csv"), CsvReport.of(summary));
    WholeFile.write(folder.resolve("report.md"), MarkdownReport.of(summary));
    WholeFile.write(folder.resolve("report.tex"), LatexReport.of(summary));
    WholeFile.write(folder.resolve("report.html"), HtmlReport.of(summary).html());
    writePlots(summary, folder.resolve("plots"));
  }

  private static void writePlots(Conclusions summary, Path folder) throws IOException {
    Map<String, List<Plot>> byName = new LinkedHashMap<>(Map.of("all", Plots.ofAll(summary)));
    for (Verdict verdict : summary.verdicts()) {
      String stem = stem(verdict.table().group().puzzle());
      String name = stem;
      for (int copy = 2; byName.containsKey(name); copy++) {
        name = stem + "-" + copy;
      }
      byName.put(name, Plots.of(verdict));
    }
    Set<Path> written = new HashSet<>();
    for (Map.Entry<String, List<Plot>> puzzle : byName.entrySet()) {
      for (Plot plot : puzzle.getValue()) {
        String variant = plot.variant().isEmpty() ? "" : "-" + plot.variant();
        Path file = folder.resolve(puzzle.getKey() + "." + plot.kind() + variant + ".svg");
        WholeFile.write(file, Svg.of(plot));
        written.add(file);
      }
    }
    if (Files.isDirectory(folder)) {
      removeOtherPlots(folder, written);
    }
  }

  /** An earlier run's plot would pass for one of this run's. A file that is not ours stays. */
  private static void removeOtherPlots(Path folder, Set<Path> written) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.*.svg")) {
      for (Path file : files) {
        if (!written.contains(file) && Files.isRegularFile(file) && isOurs(file)) {
          Files.delete(file);
        }
      }
    }
  }

  private static boolean isOurs(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(Svg.OPENING.length()), UTF_8).equals(Svg.OPENING);
    }
  }

  private static String stem(String puzzle) {
    String plain =
        puzzle.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", " ").strip().replace(' ', '-');
    return plain.isEmpty() ? "puzzle" : plain.substring(0, Math.min(plain.length(), LONGEST_NAME));
  }
}
