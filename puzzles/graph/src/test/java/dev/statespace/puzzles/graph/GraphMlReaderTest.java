package dev.statespace.puzzles.graph;

import static dev.statespace.puzzles.graph.GraphQueries.cost;
import static dev.statespace.puzzles.graph.GraphQueries.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphMlReaderTest {
  private static final String GRAPH =
      """
      <graphml>
      <key id="w" for="edge" attr.name="weight"><default>4</default></key>
      <graph edgedefault="directed"><node id="a"/><node id="b"/>
      %s
      </graph></graphml>
      """;
  private static final String EDGE = "<edge source='a' target='b'><data key='w'>%s</data></edge>";

  @TempDir Path folder;

  @Test
  void defaultsNestedGraphsAndAnEdgesOwnDirectionCount() {
    String text =
        GRAPH.formatted(
            """
            <edge source="b" target="a" directed="false"/>
            <edge source="b" target="c"><data key="w"> 1.5 </data></edge>
            <node id="group"><graph edgedefault="undirected">
              <node id="c"/><node id="d"><data key="name">Depot</data></node>
              <edge source="d" target="c"/>
            </graph></node>
            """);

    assertThat(cost("\n <?xml version='1.0'?>" + text, "from=a,to=Depot")).isEqualTo(9.5);
    assertThat(cost(text, "from=d,to=a")).isInfinite();
  }

  @Test
  void yEdsLabelsAreNamesAndWeights() {
    String text = drawing("7", "standard");
    assertThat(GraphQueries.asked(text, "")).isEqualTo("weight=label");
    assertThat(GraphQueries.edges(text, "from=Mill,weight=label")).isEqualTo("Mill>Old Inn:7");
    assertThat(GraphQueries.edges(text, "from=n0,weight=label")).isEqualTo("n0>n1:7");
    assertThat(cost(text, "from=Mill,to=Old Inn,weight=label")).isEqualTo(7);
  }

  @Test
  void aDirectionThatIsUnstatedOrDrawnOtherwiseIsAskedFor() {
    assertThat(GraphQueries.asked(drawing("road", "none"), "")).isEqualTo("edges=drawn");
    String unstated = GRAPH.replace(" edgedefault=\"directed\"", "").formatted(EDGE.formatted("3"));
    assertThat(GraphQueries.asked(unstated, "")).isEqualTo("edges=undirected");
  }

  @Test
  void aStreetThatIsNotOneWayGoesBothWays() {
    String street = "<edge source='a' target='b'><data key='oneway'>%s</data></edge>";
    assertThat(GraphQueries.edges(GRAPH.formatted(street.formatted("False")), ""))
        .isEqualTo("a>b:4 b>a:4");
    assertThat(GraphQueries.edges(GRAPH.formatted(street.formatted("True")), ""))
        .isEqualTo("a>b:4");
  }

  @ParameterizedTest
  @CsvSource({"ISO-8859-2,Łódź", "windows-1251,Львів", "Shift_JIS,京都", "UTF-16,Łódź"})
  void theDeclaredEncodingIsUsed(String encoding, String name) {
    String declaration = "<?xml version='1.0' encoding='" + encoding + "'?>";
    String text = declaration + GRAPH.formatted("<node id='" + name + "'/>");
    var none = new GraphOptions(Options.parse(new GraphPuzzle(), ""));
    for (Input input :
        List.of(Input.of("g", text.getBytes(Charset.forName(encoding))), Input.of("g", text))) {
      assertThat(GraphFiles.read(input, none).get(0).vertices().name(2)).isEqualTo(name);
    }
  }

  @Test
  void escapesAreNotLimited() {
    String note = "<desc>" + "&amp;".repeat(100_001) + "</desc>";
    String limit = "jdk.xml.totalEntitySizeLimit";
    System.setProperty(limit, "100000"); // JDK 25's default
    try {
      assertThat(cost(GRAPH.formatted(note + EDGE.formatted("3")), "from=a,to=b")).isEqualTo(3);
    } finally {
      System.clearProperty(limit);
    }
  }

  private static String drawing(String label, String arrow) {
    return """
        <graphml xmlns:y="y"><key for="node" id="n"/><key for="edge" id="e"/>
        <graph edgedefault="directed">
        <node id="n0"><data key="n"><y:ShapeNode>
          <y:NodeLabel>Mill<y:LabelModel><y:Smart/></y:LabelModel>
          </y:NodeLabel><y:NodeLabel>Folder</y:NodeLabel></y:ShapeNode></data></node>
        <node id="n1"><data key="n"><y:Label><y:Label.Text>Old
          Inn</y:Label.Text></y:Label></data></node>
        <edge source="n0" target="n1"><data key="e"><y:PolyLineEdge>
          <y:Arrows source="none" target="%s"/><y:EdgeLabel>%s<y:LabelModel/></y:EdgeLabel>
        </y:PolyLineEdge></data></edge>
        </graph></graphml>
        """
        .formatted(arrow, label);
  }

  @Test
  void anExternalEntityIsRefusedAndNotRead() throws IOException {
    Path weight = Files.writeString(folder.resolve("weight.txt"), "271828");
    String doctype = "<!DOCTYPE graphml [<!ENTITY w SYSTEM '" + weight.toUri() + "'>]>";

    assertThatThrownBy(() -> read(doctype + GRAPH.formatted(EDGE.formatted("&w;")), ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no XML entity")
        .hasMessageNotContaining("271828");
  }

  @Test
  void anExternalDtdIsNotRead() throws IOException {
    // Were it read, this DTD would make the edge go both ways.
    Path dtd = Files.writeString(folder.resolve("g.dtd"), "<!ATTLIST edge directed CDATA 'false'>");
    String graph = GRAPH.formatted(EDGE.formatted("1"));

    assertThat(cost("<!DOCTYPE graphml [" + Files.readString(dtd) + "]>" + graph, "from=b,to=a"))
        .isEqualTo(1);
    assertThat(cost("<!DOCTYPE graphml SYSTEM '" + dtd.toUri() + "'>" + graph, "from=b,to=a"))
        .isInfinite();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "<edge source='a' target='b'><data key='w'>-1</data></edge>|g:4:43: expected a weight",
        "<edge source='a' target='z'/>|g:4:1: expected the id of a node",
        "<edge source='a'/>|g:4:1: expected the attribute 'target'",
        "<edge source='a' target='b' directed='maybe'/>|found 'maybe'",
        "<hyperedge/>|g:4:1: expected only plain nodes and edges",
        "</graph><graph>|g:4:9: expected only one graph",
        "<node id='c'>|g:5:3: not valid XML"
      })
  void aBrokenFileIsAnErrorWithItsPlace(String line, String message) {
    assertThatThrownBy(() -> read(GRAPH.formatted(line), ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
