package dev.statespace.puzzles.graph;

import static dev.statespace.puzzles.graph.Queries.cost;
import static dev.statespace.puzzles.graph.Queries.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvReaderTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b,1.5~b,c,1000~a,c,2000",
        "\uFEFFFrom,To,Weight\r\na,b,1.5\r\nb,c,1000\r\n,,\r\na,c,2000\r\n",
        "sep=;~Von;Nach;Länge~a;b;1,5~b;c;1.000~a;c;2.000,00",
        "Roads, north;;~Exported today;;~;;~from;to;km~a;b;1,5~b;c;1000~a;c;2000",
        "Roads, north~~a,b,1.5~b,c,1e3",
        "\"source\",\"target\",\"cost\"~\"a\",\"b\",\"1.5\"~\"b\",\"c\",\"1,000\"",
        "# a list~# FromNodeId\tToNodeId~a\tb\t1.5~b\tc\t1000",
        "a  b 1.5~ b c   1000 ",
        "```csv~a,,b,1.5~b,,c,1000~```",
        "a , b , 1.5,~b , c , 1000,",
        "id,to,note,from,length~1,b,\"x,~y\",a,1.5~2,c,,b,1000",
        ",source,target,weight~0,a,b,1.5~1,b,c,1000",
        ",,,~,from,to,weight~,a,b,1.5~,b,c,1000",
        "from,to,weight~a,b,1.5~from,to,weight~b,c,1000",
        "Source,Target,Type,Weight~b,a,Undirected,1.5~b,c,Directed,1000~c,a,Directed,1"
      })
  void aTableGivesOneAnswerHoweverItWasSaved(String text) {
    assertThat(cost(text, "from=a,to=c")).isEqualTo(1001.5);
  }

  @Test
  void verticesMayBeCalledLikeColumnsOrFormats() {
    assertThat(cost("start,end~end,x", "from=start,to=x")).isEqualTo(2);
    assertThat(cost("source,target,4", "from=source,to=target")).isEqualTo(4);
    assertThat(cost("graph,p~p,c", "from=graph,to=c")).isEqualTo(2);
    assertThat(cost("\"Ayr, \"\"old\"\"\",b,3", "from=Ayr, \"old\",to=b")).isEqualTo(3);
  }

  @Test
  void aVertexTypedInTwoWaysIsOneIfOnlyItsEncodingDiffersAndElseIsReported() {
    assertThat(cost("a,Caf\u00e9~Cafe\u0301,b", "from=a,to=b")).isEqualTo(2);
    assertThat(read("a,Ford~ford.,b", "from=a,to=b").warnings())
        .containsExactly("'Ford' and 'ford.' look alike, but are two vertices");
  }

  @Test
  void rowsGoOneWayUnlessAnOptionSaysOtherwise() {
    assertThat(cost("a,b,2", "from=b,to=a")).isInfinite();
    assertThat(cost("a,b,2", "from=b,to=a,edges=undirected")).isEqualTo(2);
  }

  @Test
  void aGuessedWeightColumnIsReportedAndCanBeChosen() {
    String table = "from,to,road,km~a,b,High Street,7";

    assertThat(cost(table, "")).isEqualTo(7);
    assertThat(read(table, "from=a,to=b").warnings()).singleElement().asString().contains("'km'");
    assertThat(cost(table, "weight=none")).isEqualTo(1);
    assertThat(cost("a,b,3,8", "weight=4")).isEqualTo(8);
  }

  @Test
  void anOptionSettlesAnAmbiguousNumber() {
    assertThat(cost("a;b;1,250", "decimal=comma")).isEqualTo(1.25);
    assertThat(cost("a;b;1,250", "decimal=point")).isEqualTo(1250);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a,b,1~b,c,-2|g:2:5: expected a weight from 0",
        "a,b,one~b,c,2|g:1:5: expected a number as the weight, found 'one'",
        "a,b~b,c,2|g:1:4: expected a number as the weight, found nothing",
        "a,b,5 km|g:1:5: expected a number",
        "from,to,weight~a,b,NaN|g:2:5: expected a number",
        "a,b,1e999|g:1:5: expected a weight from 0",
        "a;b;1,250|g:1:5: '1,250' may have decimals or thousands",
        "a;b;1,5~b;c;2.5|g:2:5: expected a number as the weight, with a decimal comma",
        "from,to,km~a,b,1,5|g:2:7: expected no more than the header's 3 columns",
        "a,b,1~b,c,1~,c,2|g:3:1: expected a vertex",
        "a,b,1~b,\"c,2|g:2:3: expected a closing quote",
        "from,to|expected a graph with at least one vertex"
      })
  void aBrokenTableIsAnErrorWithItsPlace(String text, String message) {
    assertThatThrownBy(() -> read(text, ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
