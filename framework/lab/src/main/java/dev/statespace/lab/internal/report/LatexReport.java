package dev.statespace.lab.internal.report;

import dev.statespace.internal.wording.SafeText;
import dev.statespace.lab.internal.analysis.Conclusions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * {@code report.tex}: a document that compiles as it is, whose booktabs tables can be lifted out.
 */
final class LatexReport {
  private static final String PREAMBLE =
      """
      \\documentclass{article}
      \\usepackage[T1]{fontenc}
      \\usepackage[landscape,margin=2cm]{geometry}
      \\usepackage{booktabs,graphicx}
      \\setlength{\\parindent}{0pt}
      \\newcommand{\\fit}[1]{\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{#1}}
      """;

  /** A longer table is split, since a tabular cannot run over a page's end. */
  private static final int ROWS_ON_A_PAGE = 30;

  private LatexReport() {}

  static String of(Conclusions summary) {
    List<String> lines = new ArrayList<>(List.of("\\begin{document}", ""));
    Preface.picks(summary).forEach(pick -> lines.add("\\textbf{" + escape(pick) + "}\\par"));
    lines.add("Machine: " + escape(summary.machine().summary()) + "\\par");
    Preface.settings(summary).forEach(each -> lines.add("Settings: " + escape(each) + "\\par"));
    Preface.caveats(summary).forEach(caveat -> lines.add(escape(caveat) + "\\par"));
    for (ReportTable sheet : ReportTables.of(summary)) {
      lines.addAll(
          List.of(
              "",
              "\\subsection*{" + escape(sheet.title()) + "}",
              escape(sheet.sentence()) + "\\par\\nopagebreak\\medskip"));
      for (int from = 0; from < sheet.rows().size(); from += ROWS_ON_A_PAGE) {
        lines.addAll(tabular(sheet, from));
      }
    }
    lines.addAll(List.of("", "\\end{document}", ""));
    String body = String.join("\n", lines);
    return PREAMBLE + standIns(body) + body;
  }

  private static List<String> tabular(ReportTable sheet, int from) {
    String alignment =
        sheet.columns().stream()
            .map(column -> column.numeric() ? "r" : "l")
            .collect(Collectors.joining());
    List<List<String>> texts = sheet.texts();
    List<String> lines =
        new ArrayList<>(
            List.of(
                "\\fit{%",
                "\\begin{tabular}{" + alignment + "}",
                "\\toprule",
                row(texts.get(0)),
                "\\midrule"));
    texts.stream().skip(1L + from).limit(ROWS_ON_A_PAGE).forEach(row -> lines.add(row(row)));
    lines.addAll(List.of("\\bottomrule", "\\end{tabular}%", "}\\par"));
    return lines;
  }

  private static String row(List<String> texts) {
    return texts.stream().map(LatexReport::escape).collect(Collectors.joining(" & ", "", " \\\\"));
  }

  /** pdfLaTeX stops at a character that it has no glyph for, so each gets its number instead. */
  private static String standIns(String body) {
    return body.codePoints()
        .filter(character -> character > '~')
        .distinct()
        .mapToObj(
            character ->
                "\\ifdefined\\DeclareUnicodeCharacter\\ifcsname u8:\\detokenize{%1$c}\\endcsname\\else\\DeclareUnicodeCharacter{%1$04X}{<U+%1$04X>}\\fi\\fi\n"
                    .formatted(character))
        .collect(Collectors.joining());
  }

  /** Braces keep a bracket or a star from joining the last row's end, and marks from ligatures. */
  static String escape(String text) {
    StringBuilder latex = new StringBuilder();
    char before = ' ';
    for (char character : SafeText.line(text).toCharArray()) {
      latex.append(
          switch (character) {
            case '#', '$', '%', '&', '_', '{', '}' -> "\\" + character;
            case '\\' -> "\\textbackslash{}";
            case '~' -> "\\textasciitilde{}";
            case '^' -> "\\textasciicircum{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            case '`' -> "\\textasciigrave{}";
            case '[', '*', '(' -> latex.isEmpty() ? "{" + character + "}" : "" + character;
            case '-', ',', '\'' -> (character == before ? "{}" : "") + character;
            default -> "" + character;
          });
      before = character;
    }
    return latex.toString();
  }
}
